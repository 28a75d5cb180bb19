import { useEffect, useRef, useState } from 'react';
import type { Changes } from '../../engine/simulation/trial.ts';
import type { Figures } from '../../main/api/odds/simulate.ts';
import { api } from '../api.ts';
import { follow } from '../jobs/follow.ts';
import { messageOf } from '../ui/index.ts';

export interface Run {
  battles: number;
  /** What the second set of figures is of, if there is one. */
  changed: string | null;
  figures: Figures;
  running: boolean;
  failure: string | null;
}

export interface Comparison {
  label: string;
  changes: Changes;
}

export interface Simulating {
  run: Run | null;
  /** Settles once the first figures are in, and is rejected if the back end refuses to begin. */
  start: (battles: number, comparison: Comparison | null) => Promise<void>;
  cancel: () => void;
}

/** A run is stopped and dropped when the battle changes under it. */
export function useSimulation(battleId: string, round: number, version: number): Simulating {
  const [run, setRun] = useState<Run | null>(null);
  const latest = useRef<AbortController>(null);

  function stop(failure: string | null): void {
    latest.current?.abort();
    setRun((now) => now && { ...now, running: false, failure });
  }

  function start(battles: number, comparison: Comparison | null): Promise<void> {
    stop(null);
    const { signal } = (latest.current = new AbortController());
    const param = { id: battleId, round: String(round) };
    const json = { battles, changes: comparison?.changes ?? null };
    return new Promise((begun, refused) => {
      let hasBegun = false;
      function show(figures: Figures | null, running: boolean): void {
        if (!figures || signal.aborted) return;
        setRun({ battles, changed: comparison?.label ?? null, figures, running, failure: null });
        hasBegun = true;
        begun();
      }
      follow(
        (named) => api.odds.battles[':id'].rounds[':round'].$post({ param, json }, named),
        signal,
        ({ soFar }) => show(soFar, true),
      )
        .then(
          (figures) => show(figures, false),
          (error: Error) => signal.aborted || (hasBegun ? stop(messageOf(error)) : refused(error)),
        )
        .finally(begun);
    });
  }

  useEffect(
    () => () => {
      latest.current?.abort();
      setRun(null);
    },
    [battleId, round, version],
  );
  return { run, start, cancel: () => stop(null) };
}
