import { randomUUID } from 'node:crypto';
import { Refusal } from '../../../engine/core/refusal.ts';
import { startSimulation, type Simulation } from '../../../engine/simulation/simulation.ts';
import { summarise, type Summary } from '../../../engine/simulation/summary.ts';
import type { Trial } from '../../../engine/simulation/trial.ts';
import { freshSeed } from '../../fresh-seed.ts';

/** The longest that another request waits for a simulation. */
const SLICE_MS = 40;
const JOBS_KEPT = 8;

export interface Progress {
  job: string;
  done: boolean;
  planned: Summary;
  /** With the changes, on the same dice. */
  changed: Summary | null;
}

interface Job {
  battles: number;
  planned: Simulation;
  changed: Simulation | null;
}

// A job moves only when it is asked for its next slice, so to cancel one is to stop asking.
const jobs = new Map<string, Job>();

export function nextSlice(id: string): Progress {
  const job = jobs.get(id);
  if (!job) throw new Refusal('That simulation is no longer running. Start it again.', 'not-found');
  const { battles, planned, changed } = job;
  const until = performance.now() + SLICE_MS;
  do {
    planned.playOne();
    changed?.playOne();
  } while (planned.tally.battles < battles && performance.now() < until);

  const done = planned.tally.battles >= battles;
  if (done) jobs.delete(id);
  return { job: id, done, planned: summarise(planned.tally), changed: changed && summarise(changed.tally) };
}

export function startJob(planned: Trial, changed: Trial | null, battles: number): Progress {
  const [id, seed] = [randomUUID(), freshSeed()];
  jobs.set(id, {
    battles,
    planned: startSimulation(planned, seed),
    changed: changed && startSimulation(changed, seed),
  });
  for (const abandoned of [...jobs.keys()].slice(0, -JOBS_KEPT)) jobs.delete(abandoned);
  return nextSlice(id);
}
