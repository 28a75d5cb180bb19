import { contradiction } from '../../../intake/meanings.ts';
import type { Jutsu } from '../entry.ts';
import { costOf } from '../jutsu.ts';
import type { Rulebook } from '../rulebook.ts';
import { stated, type Clause } from './vocabulary.ts';

/** Warnings for a rank or cost that the player gives and the catalog contradicts. */
export function statedFigures(clause: Clause, jutsu: Jutsu, rulebook: Rulebook, charged: boolean): string[] {
  const { amount, pool } = costOf(jutsu, rulebook, charged);
  return [
    ...contradiction(jutsu.name, 'rank', clause.rank, jutsu.rank),
    ...contradiction(jutsu.name, 'cost', stated(clause, 'cost', pool), amount),
  ];
}
