import { Redo2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../ui/index.ts';
import { useLibraryHistory } from './library-history.ts';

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
