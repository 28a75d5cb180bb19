import { useState, type ReactNode } from 'react';
import { editLibrary } from '../catalog/library-state.ts';
import type { Fields } from '../forms/shape.ts';
import { SheetForm } from '../forms/SheetForm.tsx';
import { FormDialog } from '../ui/index.ts';

/** The fields of a sheet that only a battle gives a meaning. */
export const BATTLE_FIELDS = ['team', 'start', 'joins'];

interface Props {
  forumId: string;
  /** The sheet to start from. */
  like: Fields;
  onClose: () => void;
  onCreated: (id: string) => void;
}

export function CharacterDialog({ forumId, like, onClose, onCreated }: Props): ReactNode {
  const [sheet, setSheet] = useState(like);
  async function add(): Promise<void> {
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
      <SheetForm forumId={forumId} value={sheet} onChange={setSheet} hidden={BATTLE_FIELDS} />
    </FormDialog>
  );
}
