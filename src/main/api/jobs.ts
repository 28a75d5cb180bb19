import { setImmediate } from 'node:timers/promises';
import { Refusal } from '../../engine/core/refusal.ts';
import type { Slices } from '../../engine/core/slices.ts';
import type { DataFolder } from '../store/data/data-folder.ts';
import type { Database } from '../store/database.ts';

/*
 * A long request is still one request, answered when it is done. It names itself in a header, and by that name a
 * second request asks how far it has come, or cancels it.
 */
export const JOB_HEADER = 'Hantei-Job';

/** The longest that another request waits for a job. */
const SLICE_MS = 20;

export interface Progress<Value = unknown> {
  /** Null while there is no telling. */
  share: number | null;
  /** What the answer would be if it stopped here, for the jobs that have one. */
  soFar: Value | null;
}

/** How a request does long work. */
export interface Job {
  /** Its reason is the refusal to answer with. */
  cancelled: AbortSignal;
  run<Result>(slices: Slices<Result>, soFar?: () => Result): Promise<Result>;
  /** Runs `work` as one transaction, which no other request sees until it is whole. */
  write<Result>(work: (db: Database) => Slices<Result>): Promise<Result>;
  cancel(): void;
  progress(): Progress;
}

export function createJob(folder: DataFolder): Job {
  const cancelling = new AbortController();
  let share: number | null = null;
  let interim: (() => unknown) | undefined;

  async function run<Result>(slices: Slices<Result>, soFar?: () => Result): Promise<Result> {
    interim = soFar;
    for (;;) {
      cancelling.signal.throwIfAborted();
      const until = performance.now() + SLICE_MS;
      do {
        const step = slices.next();
        if (step.done) return step.value;
        share = step.value;
      } while (performance.now() < until);
      await setImmediate();
    }
  }

  return {
    cancelled: cancelling.signal,
    run,
    write: (work) => folder.writeLong((db) => run(work(db))),
    cancel: () => cancelling.abort(new Refusal('Cancelled. Nothing was changed.', 'cancelled')),
    progress: () => ({ share, soFar: interim?.() ?? null }),
  };
}
