import { useState, type ReactNode } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { Button } from '../ui/index.ts';
import type { Fields } from './shape.ts';

const useKept = create(persist<Record<string, Fields | undefined>>(() => ({}), { name: 'unfinished-forms' }));

interface UnfinishedForm {
  fields: Fields;
  setFields: (fields: Fields) => void;
  /** Once it has been stored or cancelled. */
  forget: () => void;
  /** For the dialog's foot, when it has opened on earlier typing. */
  note: ReactNode;
}

/** A dialog's fields, which the back end does not have yet. They outlive Esc, a reload and the window. */
export function useUnfinishedForm(place: string, start: Fields): UnfinishedForm {
  const [earlier, setEarlier] = useState(useKept.getState()[place]);
  const [fields, show] = useState(earlier ?? start);
  const forget = (): void => void useKept.setState({ [place]: undefined });

  function setFields(typed: Fields): void {
    show(typed);
    useKept.setState({ [place]: typed });
  }

  function startAfresh(): void {
    forget();
    setEarlier(undefined);
    show(start);
  }

  const note = earlier && (
    <>
      <span className="muted">Kept from last time.</span>
      <Button size="small" onClick={startAfresh}>
        Start afresh
      </Button>
    </>
  );
  return { fields, setFields, forget, note };
}
