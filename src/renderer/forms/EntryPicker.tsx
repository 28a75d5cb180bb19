import { Popover } from 'radix-ui';
import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import type { Page } from '../../engine/library/search.ts';
import { unwrap } from '../api.ts';
import { libraryApi, useAnswer } from '../library/library-state.ts';
import { toastError } from '../ui/index.ts';
import './EntryPicker.css';

export interface EntryPickerProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  forumId: string;
  /** The kinds of entry to offer. None means any. */
  kinds: readonly string[];
  value: string;
  /** Given whatever is typed, and the full name when an entry is picked. */
  onChange: (name: string) => void;
  /** If given, takes a picked name in place of `onChange`. */
  onPick?: (name: string) => void;
  /** Its spoken name, where no label points at it. */
  label?: string;
}

const SUGGESTIONS = 8;

/** A text box that suggests the catalog's entries as a name is typed. */
export function EntryPicker({
  forumId,
  kinds,
  value,
  onChange,
  onPick = onChange,
  label,
  onBlur,
  ...input
}: EntryPickerProps): ReactNode {
  const list = useId();
  // A name that is already there does not narrow the list until it is typed over.
  const [sought, setSought] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const suggest = (text: string): Promise<Page> =>
    unwrap(
      libraryApi.search.$post({
        param: { forumId },
        json: { query: { text: text.slice(0, 200), kinds: [...kinds] }, from: 0, count: SUGGESTIONS },
      }),
    );
  const found = useAnswer([forumId, kinds, sought], async () => (sought === null ? null : suggest(sought)));
  const { rows = [], total = 0 } = found.value ?? {};
  const open = sought !== null && found.value !== null;

  function seek(text: string | null): void {
    setSought(text);
    setActive(text === '' ? -1 : 0);
  }

  function pick(name: string): void {
    seek(null);
    onPick(name);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && sought !== null) {
      event.preventDefault();
      // Quick fingers get ahead of the list, and must not pick from the one before.
      if (found.current) pick(rows[active]?.entry.name ?? value);
      else void suggest(sought).then((page) => pick(page.rows[active]?.entry.name ?? value), toastError);
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      if (sought === null) setSought('');
      const step = event.key === 'ArrowDown' ? 1 : -1;
      setActive(sought === null ? 0 : Math.max(0, Math.min(rows.length - 1, active + step)));
    }
  }

  return (
    <Popover.Root open={open} onOpenChange={() => seek(null)}>
      <Popover.Anchor asChild>
        <input
          role="combobox"
          aria-label={label}
          aria-expanded={open}
          aria-controls={open ? list : undefined}
          aria-activedescendant={open && rows[active] ? `${list}-${active}` : undefined}
          aria-autocomplete="list"
          autoComplete="off"
          spellCheck={false}
          {...input}
          value={value}
          onChange={(event) => {
            seek(event.target.value);
            onChange(event.target.value);
          }}
          onClick={() => seek('')}
          onKeyDown={onKeyDown}
          onBlur={(event) => {
            seek(null);
            onBlur?.(event);
          }}
        />
      </Popover.Anchor>
      <Popover.Portal>
        <Popover.Content
          id={list}
          role="listbox"
          aria-label="Catalog entries"
          className="floating menu entry-suggestions"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onOpenAutoFocus={(event) => event.preventDefault()}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) => event.preventDefault()}
          onMouseDown={(event) => event.preventDefault()}
        >
          {rows.map(({ id, entry, brief }, index) => (
            <div
              key={id}
              id={`${list}-${index}`}
              role="option"
              className="menu-item"
              aria-selected={index === active}
              data-selected={index === active}
              onClick={() => pick(entry.name)}
            >
              <span className="grow truncate">{entry.name}</span>
              <span className="muted small truncate">{brief}</span>
            </div>
          ))}
          {total > rows.length && <p className="menu-heading">Type to search {total - rows.length} more.</p>}
          {total === 0 && (
            <p className="menu-heading">The catalog has no {kinds.join(' or ') || 'entry'} like that.</p>
          )}
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
