import { useState, type ReactNode } from 'react';
import { Field, FormDialog } from '../../ui/index.ts';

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
