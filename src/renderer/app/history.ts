import { useEffect } from 'react';
import { create } from 'zustand';

export interface History {
  /** What Undo would take back, such as "Roll the round", or null when there is nothing. */
  undoLabel: string | null;
  redoLabel: string | null;
  undo: () => unknown;
  redo: () => unknown;
}

export const useOpenHistory = create<{ history: History | null }>(() => ({ history: null }));

/** Gives the open page's history to the top bar's Undo and Redo and to their keys. One page calls it, not its panes. */
export function usePageHistory(history: History): void {
  useEffect(() => useOpenHistory.setState({ history }));
  useEffect(() => () => useOpenHistory.setState({ history: null }), []);
}
