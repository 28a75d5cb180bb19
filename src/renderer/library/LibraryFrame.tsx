import { Library, Redo2, Undo2 } from 'lucide-react';
import { useState, type ComponentType, type ReactNode } from 'react';
import { usePageHistory } from '../app/history.ts';
import { useCurrentForum, useForums } from '../forums/current-forum.ts';
import { NewForumDialog } from '../forums/NewForumDialog.tsx';
import { Button, EmptyState, IconButton } from '../ui/index.ts';
import { useLibraryHistory } from './library-history.ts';
import './library.css';

function PageHistory({ forumId }: { forumId: string }): ReactNode {
  usePageHistory(useLibraryHistory(forumId));
  return null;
}

/** Shows a page of the current forum's library, under the top bar's Undo and Redo. */
export function LibraryFrame({ page: Page }: { page: ComponentType<{ forumId: string }> }): ReactNode {
  const { forums, failure } = useForums();
  const forum = useCurrentForum();
  const [adding, setAdding] = useState(false);
  if (forum) {
    return (
      <div className="library-page" key={forum.id}>
        <PageHistory forumId={forum.id} />
        <Page forumId={forum.id} />
      </div>
    );
  }
  if (!forums) return failure && <EmptyState title="The forums could not be loaded">{failure}</EmptyState>;
  return (
    <>
      <EmptyState
        icon={Library}
        title="No forum yet"
        actions={
          <Button variant="primary" onClick={() => setAdding(true)}>
            Add your forum
          </Button>
        }
      >
        Each forum has its own catalog, roster and rulebooks.
      </EmptyState>
      {adding && <NewForumDialog onClose={() => setAdding(false)} />}
    </>
  );
}

/** Beside a battle the top bar undoes the battle, so the library has buttons of its own. */
export function LibraryUndo({ forumId }: { forumId: string }): ReactNode {
  const { undoLabel, redoLabel, undo, redo } = useLibraryHistory(forumId);
  return (
    <>
      <IconButton
        size="small"
        icon={Undo2}
        label={`Take back: ${undoLabel ?? 'nothing'}`}
        disabled={!undoLabel}
        onClick={undo}
      />
      {redoLabel && <IconButton size="small" icon={Redo2} label={`Do again: ${redoLabel}`} onClick={redo} />}
    </>
  );
}
