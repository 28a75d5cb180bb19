import type { Slices } from '../../../engine/core/slices.ts';
import { startSimulation } from '../../../engine/simulation/simulation.ts';
import { summarise, type Summary } from '../../../engine/simulation/summary.ts';
import type { Trial } from '../../../engine/simulation/trial.ts';
import { freshSeed } from '../../fresh-seed.ts';
import type { Job } from '../jobs.ts';

export interface Figures {
  planned: Summary;
  /** With the changes, on the same dice. */
  changed: Summary | null;
}

export function simulate(job: Job, trial: Trial, other: Trial | null, battles: number): Promise<Figures> {
  const seed = freshSeed();
  const [planned, changed] = [startSimulation(trial, seed), other && startSimulation(other, seed)];
  const soFar = (): Figures => ({
    planned: summarise(planned.tally),
    changed: changed && summarise(changed.tally),
  });
  function* play(): Slices<Figures> {
    while (planned.tally.battles < battles) {
      planned.playOne();
      changed?.playOne();
      yield planned.tally.battles / battles;
    }
    return soFar();
  }
  return job.run(play(), soFar);
}
