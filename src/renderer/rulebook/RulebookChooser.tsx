import { Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act } from '../library/library-history.ts';
import { editLibrary } from '../library/library-state.ts';
import { Field, FormDialog, IconButton, Menu } from '../ui/index.ts';
import { chooseRulebook, type Rulebooks } from './rulebooks.ts';

type Naming = 'copy' | 'fresh' | 'rename';

const NAMINGS: Record<Naming, { title: string; submitLabel: string }> = {
  copy: { title: 'Copy this rulebook', submitLabel: 'Copy' },
  fresh: { title: 'New rulebook from the default', submitLabel: 'Add' },
  rename: { title: 'Rename this rulebook', submitLabel: 'Rename' },
};

interface Props {
  forumId: string;
  rulebooks: Rulebooks;
  onOpen: (id: string) => void;
}

function NameDialog({
  forumId,
  rulebooks: { open },
  onOpen,
  naming,
  onClose,
}: Props & { naming: Naming; onClose: () => void }): ReactNode {
  const [name, setName] = useState(naming === 'rename' ? open.name : '');
  async function submit(): Promise<void> {
    const from = naming === 'copy' ? open.id : null;
    const { id } = await editLibrary(
      forumId,
      naming === 'rename'
        ? { type: 'rename-rulebook', id: open.id, name }
        : { type: 'add-rulebook', name, from },
    );
    if (id !== null) onOpen(id);
  }
  return (
    <FormDialog {...NAMINGS[naming]} disabled={name.trim() === ''} onClose={onClose} onSubmit={submit}>
      <Field label="Name">
        <input
          value={name}
          maxLength={80}
          placeholder="Tournament rules"
          onChange={(event) => setName(event.target.value)}
        />
      </Field>
    </FormDialog>
  );
}

export function RulebookChooser(props: Props): ReactNode {
  const { forumId, rulebooks, onOpen } = props;
  const { id, name, chosen } = rulebooks.open;
  const [naming, setNaming] = useState<Naming | null>(null);
  return (
    <>
      <select
        className="rulebook-choice"
        aria-label="Rulebook"
        value={id}
        onChange={(event) => onOpen(event.target.value)}
      >
        {rulebooks.all.map((rulebook) => (
          <option key={rulebook.id} value={rulebook.id}>
            {rulebook.chosen && rulebooks.all.length > 1
              ? `${rulebook.name} (for new battles)`
              : rulebook.name}
          </option>
        ))}
      </select>
      <Menu
        trigger={<IconButton size="small" icon={Ellipsis} label="More for this rulebook" />}
        items={[
          {
            label: 'Use for new battles',
            disabled: chosen,
            onSelect: () => chooseRulebook(forumId, rulebooks.open),
          },
          { label: 'Rename…', onSelect: () => setNaming('rename') },
          { label: 'Make a copy…', onSelect: () => setNaming('copy') },
          { label: 'New from the default…', onSelect: () => setNaming('fresh') },
          'separator',
          {
            label: 'Move to the bin',
            danger: true,
            disabled: chosen,
            onSelect: () => act(forumId, { type: 'remove', id }, `${name} is in the bin.`),
          },
        ]}
      />
      {naming && <NameDialog {...props} naming={naming} onClose={() => setNaming(null)} />}
    </>
  );
}
