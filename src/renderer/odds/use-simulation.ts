import { useEffect, useRef, useState } from 'react';
import type { Changes } from '../../engine/simulation/trial.ts';
import type { Progress } from '../../main/api/odds/jobs.ts';
import { api, unwrap } from '../api.ts';
import { messageOf } from '../ui/index.ts';

export interface Run {
  battles: number;
  /** What the second set of figures is of, if there is one. */
  changed: string | null;
  progress: Progress;
  running: boolean;
  failure: string | null;
}

export interface Comparison {
  label: string;
  changes: Changes;
}

export interface Simulating {
  run: Run | null;
  /** Settles once the first slice is in, and is rejected if the back end refuses to begin. */
  start: (battles: number, comparison: Comparison | null) => Promise<void>;
  cancel: () => void;
}

/** A run is stopped and dropped when the battle changes under it. */
export function useSimulation(battleId: string, round: number, version: number): Simulating {
  const [run, setRun] = useState<Run | null>(null);
  // Raised to disown the run under way.
  const latest = useRef(0);
  const update = (change: Partial<Run>): void => setRun((now) => now && { ...now, ...change });

  async function follow(first: Progress, own: number): Promise<void> {
    try {
      for (let progress = first; !progress.done && latest.current === own;) {
        progress = await unwrap(api.odds.jobs[':job'].$post({ param: { job: progress.job } }));
        if (latest.current === own) update({ progress, running: !progress.done });
      }
    } catch (error) {
      if (latest.current === own) update({ running: false, failure: messageOf(error) });
    }
  }

  function cancel(): void {
    latest.current += 1;
    update({ running: false });
  }

  async function start(battles: number, comparison: Comparison | null): Promise<void> {
    cancel();
    const own = latest.current;
    const progress = await unwrap(
      api.odds.battles[':id'].rounds[':round'].$post({
        param: { id: battleId, round: String(round) },
        json: { battles, changes: comparison?.changes ?? null },
      }),
    );
    if (latest.current !== own) return;
    setRun({ battles, changed: comparison?.label ?? null, progress, running: !progress.done, failure: null });
    void follow(progress, own);
  }

  useEffect(
    () => () => {
      latest.current += 1;
      setRun(null);
    },
    [battleId, round, version],
  );
  return { run, start, cancel };
}
