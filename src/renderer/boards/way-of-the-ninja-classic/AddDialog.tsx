import { useState, type ReactNode } from 'react';
import { EntryPicker } from '../../forms/EntryPicker.tsx';
import { Button, Dialog, Field, FormDialog } from '../../ui/index.ts';
import { USABLE_KINDS, type ClassicProps, type LaneEditor } from './editing.ts';

interface AddDialogProps {
  editor: LaneEditor;
  view: ClassicProps;
  onClose: () => void;
}

export function AddDialog({ editor, view, at, onClose }: AddDialogProps & { at: number }): ReactNode {
  const { lane } = editor;
  const [name, setName] = useState('');
  const [training, setTraining] = useState(false);
  if (training) return <TrainingDialog editor={editor} view={view} onClose={onClose} />;

  function add(use: string | null): void {
    if (use?.trim() === '') return;
    editor.insert(at, { use });
    onClose();
  }

  const footer = (
    <>
      <Button onClick={() => add(null)}>Wait one attack turn</Button>
      <Button onClick={() => setTraining(true)}>Training check…</Button>
    </>
  );
  return (
    <Dialog title={`Add an order for ${lane.name}`} onClose={onClose} footer={footer}>
      <div className="stack">
        <Field label="Weapon, jutsu or item">
          <EntryPicker
            forumId={view.forumId}
            kinds={USABLE_KINDS}
            value={name}
            onChange={setName}
            onPick={add}
          />
        </Field>
        {lane.repertoire.length > 0 && (
          <div className="row wrap" role="group" aria-label="On the sheet">
            {lane.repertoire.map((own, index) => (
              <Button key={index} size="small" onClick={() => add(own)}>
                {own}
              </Button>
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}

export function TrainingDialog({ editor, view, onClose }: AddDialogProps): ReactNode {
  const { lane } = editor;
  const [jutsu, setJutsu] = useState('');
  const [stage, setStage] = useState('1');
  return (
    <FormDialog
      title={`Training check for ${lane.name}`}
      description="A one-off roll. It takes no attack turn and no chakra."
      submitLabel="Add the check"
      disabled={jutsu.trim() === ''}
      onClose={onClose}
      onSubmit={() => editor.setTraining([...lane.orders.training, { jutsu, stage: Number(stage) }])}
    >
      <Field label="Jutsu">
        <EntryPicker forumId={view.forumId} kinds={['jutsu']} value={jutsu} onChange={setJutsu} />
      </Field>
      <Field label="Stage">
        <input
          type="number"
          required
          min={1}
          value={stage}
          onChange={(event) => setStage(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}
