import { useCallback, useEffect, useState } from 'react';
import { messageOf } from '../ui/index.ts';

export interface Loaded<Value> {
  /** Null until the first answer. */
  value: Value | null;
  failure: string | null;
  reload: () => void;
}

/** Runs `load`, which must keep its identity between renders, and again whenever the window is come back to. */
export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [answer, setAnswer] = useState<Omit<Loaded<Value>, 'reload'>>({ value: null, failure: null });
  const [attempt, setAttempt] = useState(0);
  const reload = useCallback(() => setAttempt((count) => count + 1), []);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setAnswer({ value, failure: null }),
      (error: unknown) => wanted && setAnswer(({ value }) => ({ value, failure: messageOf(error) })),
    );
    addEventListener('focus', reload);
    return () => {
      wanted = false;
      removeEventListener('focus', reload);
    };
  }, [load, attempt, reload]);
  return { ...answer, reload };
}
