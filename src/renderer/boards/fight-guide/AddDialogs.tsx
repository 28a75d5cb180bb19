import { useState, type ReactNode } from 'react';
import type { Entry } from '../../../engine/systems/fight-guide/entry.ts';
import { unwrap } from '../../api.ts';
import { libraryApi } from '../../library/library-state.ts';
import { EntryPicker } from '../../forms/EntryPicker.tsx';
import { Field, FormDialog, toastError } from '../../ui/index.ts';

interface CatalogDialogProps {
  forumId: string;
  kinds: Entry['kind'][];
  onPick: (entry: Entry) => void;
  onClose: () => void;
}

export function CatalogDialog({ forumId, kinds, onPick, onClose }: CatalogDialogProps): ReactNode {
  const [name, setName] = useState('');

  async function add(text: string): Promise<void> {
    const json = { query: { text: text.slice(0, 200), kinds }, from: 0, count: 1 };
    const { rows } = await unwrap(libraryApi.search.$post({ param: { forumId }, json }));
    if (!rows[0]) throw new Error(`The catalog has no ${kinds.join(' or ')} called "${text}".`);
    onPick(rows[0].entry as Entry);
  }

  return (
    <FormDialog
      title="Add from the catalog"
      submitLabel="Add"
      disabled={name.trim() === ''}
      onSubmit={() => add(name)}
      onClose={onClose}
    >
      <Field label="Name" hint="It goes into the phase that it belongs to.">
        <EntryPicker
          autoFocus
          forumId={forumId}
          kinds={kinds}
          value={name}
          onChange={setName}
          onPick={(picked) => picked.trim() !== '' && void add(picked).then(onClose, toastError)}
        />
      </Field>
    </FormDialog>
  );
}

export function SetUpDialog({
  onAdd,
  onClose,
}: {
  onAdd: (text: string) => void;
  onClose: () => void;
}): ReactNode {
  const [text, setText] = useState('');
  return (
    <FormDialog
      title="Add a set-up"
      submitLabel="Add"
      disabled={text.trim() === ''}
      onSubmit={() => onAdd(text)}
      onClose={onClose}
    >
      <Field label="What the fighter does" hint="It goes in the post as written and changes no number.">
        <input autoFocus maxLength={300} value={text} onChange={(event) => setText(event.target.value)} />
      </Field>
    </FormDialog>
  );
}
