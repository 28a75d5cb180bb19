import { workOut } from '../src/engine/battle/outcome.ts';
import { scriptTrial } from '../src/engine/simulation/trial.ts';
import type { Figure } from './budgets.ts';
import { melee } from './melee.ts';
import { medianMs } from './timing.ts';

/** Each call has other dice, so the figure does not rest on one lucky round. */
function resolveMs(fighters: number): number {
  const [battle] = scriptTrial(melee(fighters));
  return medianMs((call) => workOut({ ...battle, seed: `bench ${call}` }));
}

export default function* (): Generator<Figure> {
  yield { budget: 'resolve', size: '2v2', value: resolveMs(4) };
  yield { budget: 'resolve', size: '20 fighters', value: resolveMs(20), allowance: 10 };
  yield { budget: 'resolve', size: '64 fighters, the limit', value: resolveMs(64), allowance: 32 };
}
