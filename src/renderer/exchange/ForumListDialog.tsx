import { Copy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Query } from '../../engine/library/search.ts';
import { entryCount } from '../catalog/entry-count.ts';
import { useJobAnswer } from '../jobs/use-job.ts';
import { PostPreview } from '../preview/PostPreview.tsx';
import { Button, copyText, Dialog, EmptyState, Notice, ProgressBar } from '../ui/index.ts';
import { forumExchange } from './routes.ts';

/** A longer text would take the preview seconds to draw. */
const LONGEST_PREVIEW = 100_000;

interface Props {
  forumId: string;
  query: Query;
  onClose: () => void;
}

export function ForumListDialog({ forumId, query, onClose }: Props): ReactNode {
  const [place, setPlace] = useState(0);
  const {
    value: list,
    failure,
    progress,
  } = useJobAnswer([forumId, query], (named) =>
    forumExchange.list.$post({ param: { forumId }, json: query }, named),
  );
  const parts = list && list.count > 0 ? list.parts : [];
  const text = parts[place];
  const what = parts.length > 1 ? `part ${place + 1}` : 'the list';
  const footer = (
    <>
      {progress && <ProgressBar label="Writing the list" share={progress.share} />}
      <Button onClick={onClose}>{list ? 'Done' : 'Cancel'}</Button>
      {parts.length > 1 && (
        <select aria-label="Part" value={place} onChange={(event) => setPlace(Number(event.target.value))}>
          {parts.map((_, at) => (
            <option key={at} value={at}>
              Part {at + 1} of {parts.length}
            </option>
          ))}
        </select>
      )}
      <Button
        variant="primary"
        icon={Copy}
        disabled={text === undefined}
        onClick={() => void copyText(text ?? '', what)}
      >
        Copy {what}
      </Button>
    </>
  );
  const description =
    list &&
    `${entryCount(list.count)}, without your notes. Search or filter the table first for a shorter list.`;
  return (
    <Dialog title="List for the forum" size="medium" {...{ description, footer, onClose }}>
      {failure && <Notice tone="danger">{failure}</Notice>}
      {list?.count === 0 && (
        <EmptyState title="Nothing to list">Clear the search and the filters.</EmptyState>
      )}
      {list && text !== undefined && (
        <div className="stack">
          {text.length > LONGEST_PREVIEW && (
            <Notice>Only the start is shown here. All of it is copied.</Notice>
          )}
          <PostPreview text={text.slice(0, LONGEST_PREVIEW)} markup={list.markup} />
        </div>
      )}
    </Dialog>
  );
}
