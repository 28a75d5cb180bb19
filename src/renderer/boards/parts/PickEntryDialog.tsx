import { useState, type ReactNode } from 'react';
import type { BaseEntry } from '../../../engine/core/catalog.ts';
import { unwrap } from '../../api.ts';
import { EntryPicker } from '../../forms/EntryPicker.tsx';
import { libraryApi } from '../../library/library-state.ts';
import { Field, FormDialog, messageOf } from '../../ui/index.ts';

const LONGEST_NAME = 200;
const LIKE_NAMES = 20;

const oneOf = (kinds: readonly string[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(kinds);

/** The entry of just this name. A likeness is refused, since the moderator has not seen what it would pick. */
export async function entryNamed(
  forumId: string,
  kinds: readonly string[],
  name: string,
): Promise<BaseEntry> {
  const text = name.trim().slice(0, LONGEST_NAME);
  const json = { query: { text, kinds: [...kinds] }, from: 0, count: LIKE_NAMES };
  const { rows } = await unwrap(libraryApi.search.$post({ param: { forumId }, json }));
  const row = rows.find(({ entry }) => entry.name.toLowerCase() === text.toLowerCase());
  if (!row) throw new Error(`The catalog has no ${oneOf(kinds)} called "${text}". Pick one from the list.`);
  return row.entry;
}

interface PickEntryDialogProps {
  title: string;
  label: string;
  hint?: string;
  forumId: string;
  kinds: readonly string[];
  onPick: (entry: BaseEntry) => void;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for one catalog entry, and closes as soon as it is picked. */
export function PickEntryDialog(props: PickEntryDialogProps): ReactNode {
  const { title, label, hint, forumId, kinds, onPick, onClose, children } = props;
  const [name, setName] = useState('');
  const [failure, setFailure] = useState<string | null>(null);
  const add = async (named: string): Promise<void> => onPick(await entryNamed(forumId, kinds, named));
  return (
    <FormDialog
      title={title}
      submitLabel="Add"
      disabled={name.trim() === ''}
      onSubmit={() => add(name)}
      onClose={onClose}
    >
      <Field label={label} hint={hint} error={failure}>
        <EntryPicker
          forumId={forumId}
          kinds={kinds}
          value={name}
          onChange={(typed) => {
            setName(typed);
            setFailure(null);
          }}
          onPick={(picked) =>
            picked.trim() !== '' &&
            void add(picked).then(onClose, (error: unknown) => setFailure(messageOf(error)))
          }
        />
      </Field>
      {children}
    </FormDialog>
  );
}
