import { useState, type ReactNode } from 'react';
import { Field, FormDialog } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';

export function NarrationDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { screen, save } = useDesk();
  const [narration, setNarration] = useState(screen.narration);
  return (
    <FormDialog
      title={`Narration for ${screen.name}`}
      size="medium"
      submitLabel="Save"
      onClose={onClose}
      onSubmit={() => save({ type: 'narrate', narration })}
    >
      <Field
        label="Your own words"
        hint="They go in the thread's post, where everyone reads them, and stay when the round is worked out again."
      >
        <textarea rows={9} value={narration} onChange={(event) => setNarration(event.target.value)} />
      </Field>
    </FormDialog>
  );
}
