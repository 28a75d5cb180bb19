import { CornerDownRight, GripVertical, Plus } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { BaseEntry } from '../../engine/core/catalog.ts';
import type { Row } from '../../engine/library/search.ts';
import { unwrap } from '../api.ts';
import type { EntryDrag } from '../boards/contract.ts';
import { useDraggable } from '../boards/parts/index.ts';
import { Button, EmptyState, IconButton, Notice, SearchBox, Split, toastError } from '../ui/index.ts';
import { EntryEditor } from './EntryEditor.tsx';
import { Flag } from './EntryMarks.tsx';
import { libraryApi } from '../library/library-state.ts';
import { LibraryUndo } from '../library/LibraryUndo.tsx';
import { NewEntryDialog } from './NewEntryDialog.tsx';
import { useRows } from './use-rows.ts';
import './CatalogPane.css';
import './entry.css';

export interface CatalogPaneProps {
  forumId: string;
  /** The keyboard's way of dragging an entry onto the board. */
  onUse?: (entry: BaseEntry) => void;
}

const ROW_HEIGHT = 28;

function EntryRow({
  row,
  open,
  onOpen,
  onUse,
}: {
  row: Row;
  open: boolean;
  onOpen: () => void;
  onUse: CatalogPaneProps['onUse'];
}): ReactNode {
  const { entry, words, brief, flag } = row;
  const handle = useRef<HTMLLIElement>(null);
  useDraggable(handle, { type: 'entry', entry } satisfies EntryDrag);
  const about = [
    ...Object.values(words),
    ...(entry.example ? ['an example that comes with Hantei'] : []),
  ].join(' · ');
  return (
    <li ref={handle} className="entry-row" data-open={open}>
      <GripVertical aria-hidden className="muted" />
      <button type="button" className="row grow" aria-current={open} title={about} onClick={onOpen}>
        <span className="entry-rank" data-ranked={words.rank !== undefined} aria-hidden>
          {words.rank?.slice(0, 2)}
        </span>
        <span className="entry-name truncate">{entry.name}</span>
        {entry.example && (
          <span className="entry-example" aria-hidden>
            ex.
          </span>
        )}
        <Flag problem={flag} />
        <span className="entry-brief truncate numbers">{brief || words.kind}</span>
      </button>
      {onUse && (
        <IconButton
          size="small"
          icon={CornerDownRight}
          label={`Add ${entry.name} to the orders`}
          onClick={() => onUse(entry)}
        />
      )}
    </li>
  );
}

export function CatalogPane({ forumId, onUse }: CatalogPaneProps): ReactNode {
  const [text, setText] = useState('');
  const [openId, setOpenId] = useState<string | null>(null);
  const [adding, setAdding] = useState(false);
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useRows(forumId, { text }, scroller, ROW_HEIGHT, openId);

  function onKeyDown(event: KeyboardEvent): void {
    const next = rows.stepFrom(event);
    if (next) setOpenId(next.id);
    if (event.key !== 'Enter' || !onUse) return;
    // Or the same key would press the first button of whatever `onUse` opens.
    event.preventDefault();
    // Quick fingers get ahead of the list, so it is asked for again.
    unwrap(
      libraryApi.search.$post({ param: { forumId }, json: { query: { text }, from: 0, count: 1 } }),
    ).then(({ rows: [best] }) => {
      const open = rows.current ? rows.visible.find(({ row }) => row.id === openId)?.row : undefined;
      const chosen = open ?? best;
      if (chosen) onUse(chosen.entry);
    }, toastError);
  }

  return (
    <div className="catalog-pane">
      <Split
        id="catalog-pane"
        direction="vertical"
        size="100%"
        fit={openId === null ? '100%' : '36%'}
        minSizes={[96, openId === null ? 52 : 140]}
      >
        <div className="catalog-pane-list">
          <div className="row">
            <SearchBox
              className="grow"

              label="Search the catalog"
              placeholder="Search the catalog"

              value={text}
              onChange={setText}
              onKeyDown={onKeyDown}
            />
            <LibraryUndo forumId={forumId} />
            <IconButton size="small" icon={Plus} label="New entry" onClick={() => setAdding(true)} />
          </div>
          {rows.failure && <Notice tone="danger">{rows.failure}</Notice>}
          <div ref={scroller} className="entry-scroller">
            <ul
              className="entry-list"
              aria-label="Catalog"
              style={{ paddingTop: rows.above, paddingBottom: rows.below }}
            >
              {rows.visible.map(({ row }) => (
                <EntryRow
                  key={row.id}
                  row={row}
                  open={row.id === openId}
                  onOpen={() => setOpenId(row.id)}
                  onUse={onUse}
                />
              ))}
            </ul>
            {rows.total === 0 && (
              <EmptyState
                title="Nothing found"
                actions={
                  <Button onClick={() => setAdding(true)}>
                    {text.trim() ? `Create "${text.trim()}"` : 'New entry'}
                  </Button>
                }
              />
            )}
          </div>
        </div>
        <div className="catalog-pane-editor">
          {openId === null ? (
            <p className="muted small">
              Drag an entry onto the board, or search and press Enter. Click one to read or change it.
            </p>
          ) : (
            <EntryEditor key={openId} forumId={forumId} id={openId} onOpen={setOpenId} />
          )}
        </div>
      </Split>
      {adding && (
        <NewEntryDialog
          forumId={forumId}
          name={rows.total === 0 ? text.trim() : ''}
          onClose={() => setAdding(false)}
          onCreated={(_, id) => setOpenId(id)}
        />
      )}
    </div>
  );
}
