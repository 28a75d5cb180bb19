import { useState, type ReactNode } from 'react';
import { api, unwrap, type Forum } from '../api.ts';
import { trackSave } from '../app/saving.ts';
import { Field, FormDialog } from '../ui/index.ts';
import { setCurrentForum, useForums } from './current-forum.ts';
import { SystemChoice } from './SystemChoice.tsx';

export interface NewForumDialogProps {
  /** The forum that a pack is from. Its system is settled. */
  forPack?: { name: string; system: string };
  onClose: () => void;
  onCreated?: (forum: Forum) => void;
}

export function NewForumDialog({ forPack, onClose, onCreated }: NewForumDialogProps): ReactNode {
  const { systems } = useForums();
  const [name, setName] = useState(forPack?.name ?? '');
  const [chosen, setChosen] = useState(forPack?.system);
  const system = chosen ?? systems[0]?.id ?? '';

  async function create(): Promise<void> {
    const forum = await trackSave(unwrap(api.forums.$post({ json: { name, system } })));
    setCurrentForum(forum);
    onCreated?.(forum);
  }

  return (
    <FormDialog
      title="New forum"
      description="A forum is one community, with its own catalog, rules, roster and battles. It starts with example entries."
      size="medium"
      submitLabel="Create forum"
      onSubmit={create}
      onClose={onClose}
    >
      <Field label="Forum name">
        <input required maxLength={80} value={name} onChange={(event) => setName(event.target.value)} />
      </Field>
      {forPack ? (
        <p>
          The pack is for {systems.find(({ id }) => id === system)?.name ?? system}. Next you see what it
          brings. To add it to a forum that is already here, press Import in that forum's catalog instead.
        </p>
      ) : (
        <SystemChoice value={system} onChange={setChosen} />
      )}
    </FormDialog>
  );
}
