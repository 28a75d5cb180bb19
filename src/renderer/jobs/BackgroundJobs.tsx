import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { Button, Notice, ProgressBar } from '../ui/index.ts';
import { follow, type Send } from './follow.ts';

interface Shown {
  label: string;
  share: number | null;
  cancel: () => void;
}

const useShown = create<ReadonlyMap<string, Shown>>(() => new Map());

/** For a job that no dialog started. If it takes a while, it is shown among the toasts. */
export async function inBackground<Value>(label: string, send: Send<Value>): Promise<Value> {
  const [id, cancelling] = [crypto.randomUUID(), new AbortController()];
  const cancel = (): void => cancelling.abort();
  try {
    return await follow(send, cancelling.signal, ({ share }) =>
      useShown.setState((all) => new Map(all).set(id, { label, share, cancel }), true),
    );
  } finally {
    useShown.setState((all) => new Map([...all].filter(([other]) => other !== id)), true);
  }
}

export function BackgroundJobs(): ReactNode {
  return [...useShown()].map(([id, { label, share, cancel }]) => (
    <Notice
      key={id}
      icon={Hourglass}
      action={
        <Button size="small" onClick={cancel}>
          Cancel
        </Button>
      }
    >
      <ProgressBar label={label} share={share} />
    </Notice>
  ));
}
