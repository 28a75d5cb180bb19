import { useState, type ReactNode } from 'react';
import { api, unwrap, type Forum } from '../api.ts';
import { trackSave } from '../app/saving.ts';
import { Field, FormDialog } from '../ui/index.ts';
import { setCurrentForum, useForums } from './current-forum.ts';
import { SystemChoice } from './SystemChoice.tsx';

export interface NewForumDialogProps {
  onClose: () => void;
  onCreated?: (forum: Forum) => void;
}

export function NewForumDialog({ onClose, onCreated }: NewForumDialogProps): ReactNode {
  const { systems } = useForums();
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState<string>();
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
      <SystemChoice value={system} onChange={setChosen} />
    </FormDialog>
  );
}
