import { useState, type ReactNode } from 'react';
import { unwrap } from '../api.ts';
import { refuseFaults } from '../forms/faults.ts';
import type { Fields } from '../forms/shape.ts';
import { SheetForm } from '../forms/SheetForm.tsx';
import { useUnfinishedForm } from '../forms/use-unfinished-form.tsx';
import { editLibrary, libraryApi, useSchemas } from '../library/library-state.ts';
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
  const place = `character ${forumId} ${JSON.stringify(like.name ?? '')}`;
  const { fields: sheet, setFields, forget, note } = useUnfinishedForm(place, like);
  const battleFields = useBattleFields(forumId);
  const [isDone, setDone] = useState(false);
  async function add(): Promise<void> {
    setDone(true);
    const { problems } = await unwrap(
      libraryApi['sheet-check'].$post({ param: { forumId }, json: { sheet } }),
    );
    refuseFaults(problems.filter(({ path: [field] }) => !battleFields.includes(String(field))));
    const { id } = await editLibrary(forumId, { type: 'add-character', sheet });
    forget();
    if (id !== null) onCreated(id);
  }
  return (
    <FormDialog
      title="New character"
      size="medium"
      submitLabel="Add to the roster"
      onClose={onClose}
      onSubmit={add}
      onCancel={forget}
      footer={note}
    >
      <SheetForm forumId={forumId} value={sheet} onChange={setFields} hidden={battleFields} isDone={isDone} />
    </FormDialog>
  );
}
