import { useState, type ReactNode } from 'react';
import { editLibrary, useSchemas } from '../library/library-state.ts';
import type { Fields } from '../forms/shape.ts';
import { SheetForm } from '../forms/SheetForm.tsx';
import { FormDialog } from '../ui/index.ts';

interface Props {
  forumId: string;
  /** The sheet to start from. */
  like: Fields;
  onClose: () => void;
  onCreated: (id: string) => void;
}

/** The fields of a sheet that the roster does not keep. */
export function useBattleFields(forumId: string): string[] {
  const schemas = useSchemas(forumId);
  return Object.keys(schemas?.sheet.properties ?? {}).filter((key) => !schemas?.character.properties?.[key]);
}

export function CharacterDialog({ forumId, like, onClose, onCreated }: Props): ReactNode {
  const [sheet, setSheet] = useState(like);
  const battleFields = useBattleFields(forumId);
  const [isDone, setDone] = useState(false);
  async function add(): Promise<void> {
    setDone(true);
    const { id } = await editLibrary(forumId, { type: 'add-character', sheet });
    if (id !== null) onCreated(id);
  }
  return (
    <FormDialog
      title="New character"
      size="medium"
      submitLabel="Add to the roster"
      onClose={onClose}
      onSubmit={add}
    >
      <SheetForm forumId={forumId} value={sheet} onChange={setSheet} hidden={battleFields} isDone={isDone} />
    </FormDialog>
  );
}
