import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Progress } from '../../main/api/jobs.ts';
import { messageOf } from '../ui/index.ts';
import { follow, type Send } from './follow.ts';

export type RunJob = <Value>(send: Send<Value>) => Promise<Value>;

export interface DialogJob {
  run: RunJob;
  cancel: () => void;
  /** Null unless a job has been running long enough to notice. */
  progress: Progress | null;
}

/** For what a dialog's button starts. Closing the dialog cancels it. */
export function useJob(): DialogJob {
  const [progress, setProgress] = useState<Progress | null>(null);
  const cancelling = useRef(new AbortController());
  useEffect(() => {
    cancelling.current = new AbortController();
    return () => cancelling.current.abort();
  }, []);
  return {
    progress,
    run: (send) => follow(send, cancelling.current.signal, setProgress).finally(() => setProgress(null)),
    cancel() {
      cancelling.current.abort();
      cancelling.current = new AbortController();
    },
  };
}

export interface JobAnswer<Value> extends Pick<DialogJob, 'progress'> {
  /** The last that came. It stays while the next is worked out. */
  value: Value | null;
  failure: string | null;
  /** Whether `value` answers the question as it now stands. */
  current: boolean;
}

/** Asks again whenever `question` changes, cancelling what was asked before. */
export function useJobAnswer<Value>(question: unknown, send: Send<Value> | null): JobAnswer<Value> {
  const key = JSON.stringify(question);
  const unanswered = { failure: null, current: false, progress: null };
  const [state, setState] = useState<JobAnswer<Value> & { key?: string }>({ ...unanswered, value: null });
  const ask = useEffectEvent((outdated: AbortSignal) => {
    const update = (change: Partial<JobAnswer<Value>>): void => {
      if (!outdated.aborted) setState(({ value }) => ({ ...unanswered, key, value, ...change }));
    };
    if (!send) return;
    follow(send, outdated, (progress) => update({ progress })).then(
      (value) => update({ value, current: true }),
      (error: unknown) => update({ value: null, failure: messageOf(error) }),
    );
  });
  useEffect(() => {
    const asking = new AbortController();
    ask(asking.signal);
    return () => asking.abort();
  }, [key]);
  if (!send) return { ...unanswered, value: null };
  return state.key === key ? state : { ...unanswered, value: state.value };
}
