import { useState } from 'react';
import { useAnswer, type Answer } from '../library/library-state.ts';

/** Asks once, again on `reload`, and again whenever the window is come back to. */
export function useLoaded<Value>(load: () => Promise<Value>): Answer<Value> & { reload: () => void } {
  const [attempt, setAttempt] = useState(0);
  return { ...useAnswer(attempt, load), reload: () => setAttempt((count) => count + 1) };
}
