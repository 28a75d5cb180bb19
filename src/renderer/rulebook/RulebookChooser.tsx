import { ClipboardCopy, Ellipsis } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { StoredRulebook } from '../../main/store/library/rulebooks.ts';
import { unwrap } from '../api.ts';
import { act } from '../library/library-history.ts';
import { editLibrary, libraryApi, useAnswer } from '../library/library-state.ts';
import { Button, copyText, Dialog, Field, FormDialog, IconButton, Menu, toastError } from '../ui/index.ts';

export interface Rulebooks {
  all: StoredRulebook[];
  /** The one asked for, or else the one that new battles use. */
  open: StoredRulebook;
}

export function useRulebooks(forumId: string, id: string | null): Rulebooks | null {
  const { value: all, failure } = useAnswer(forumId, () =>
    unwrap(libraryApi.rulebooks.$get({ param: { forumId } })),
  );
  if (!all && failure !== null) throw new Error(failure);
  const open = all?.find((rulebook) => rulebook.id === id) ?? all?.[0];
  return all && open ? { all, open } : null;
}

export function chooseRulebook(forumId: string, { id, name }: StoredRulebook): void {
  act(forumId, { type: 'choose-rulebook', id }, `New battles will use ${name}.`);
}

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
            label: 'Remove',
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

/** One click, unless the forum's length limit splits the post. */
export function CopyHouseRules({
  forumId,
  id,
  compact = false,
}: {
  forumId: string;
  id: string;
  compact?: boolean;
}): ReactNode {
  const [split, setSplit] = useState<string[] | null>(null);
  async function copy(): Promise<void> {
    const { parts } = await unwrap(libraryApi['house-rules'].$get({ param: { forumId }, query: { id } }));
    if (parts.length > 1) setSplit(parts);
    else await copyText(parts.join(''), 'the house rules as a post');
  }
  const onClick = (): void => void copy().catch(toastError);
  return (
    <>
      {compact ? (
        <IconButton size="small" icon={ClipboardCopy} label="Copy house rules" onClick={onClick} />
      ) : (
        <Button icon={ClipboardCopy} onClick={onClick}>
          Copy house rules
        </Button>
      )}
      {split && (
        <Dialog
          title="The house rules are too long for one post"
          description="Copy and post each part in turn."
          onClose={() => setSplit(null)}
        >
          <div className="row wrap">
            {split.map((part, index) => (
              <Button key={index} onClick={() => void copyText(part, `part ${index + 1} of ${split.length}`)}>
                Copy part {index + 1}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
