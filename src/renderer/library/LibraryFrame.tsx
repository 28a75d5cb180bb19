import type { ComponentType, ReactNode } from 'react';
import { usePageHistory } from '../app/history.ts';
import { useCurrentForum } from '../forums/current-forum.ts';
import { ForumsLoaded } from '../forums/ForumsLoaded.tsx';
import { useLibraryHistory } from './library-history.ts';
import { NoForum } from './NoForum.tsx';
import './library.css';

function PageHistory({ forumId }: { forumId: string }): ReactNode {
  usePageHistory(useLibraryHistory(forumId));
  return null;
}

/** Shows a page of the current forum's library, under the top bar's Undo and Redo. */
export function LibraryFrame({ page: Page }: { page: ComponentType<{ forumId: string }> }): ReactNode {
  const forum = useCurrentForum();
  if (forum) {
    return (
      <div className="library-page" key={forum.id}>
        <PageHistory forumId={forum.id} />
        <Page forumId={forum.id} />
      </div>
    );
  }
  return (
    <ForumsLoaded>
      <NoForum />
    </ForumsLoaded>
  );
}
