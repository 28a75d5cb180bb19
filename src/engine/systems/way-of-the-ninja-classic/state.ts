import type { FighterId } from '../../core/audience.ts';
import type { Standing } from '../../core/events.ts';
import { lastTeamStanding } from '../../core/fighters.ts';
import { openingsOf, type Openings } from '../../core/openings.ts';
import type { Fighter, Setup, Situation, Verdict } from '../../core/system.ts';
import { POOL_NAMES, POOLS, type PoolId } from './pools.ts';
import type { Rulebook } from './rulebook.ts';
import type { Classic } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { statusText, statusEntry, withStatus, type Held } from './statuses.ts';

export interface Condition extends Record<PoolId, number> {
  statuses: Held[];
  /** The check, then each roll that broke a tie. Empty until it is rolled. */
  initiative: number[];
  left: 'fled' | 'yielded' | 'out' | null;
}

export interface State {
  fighters: Record<FighterId, Condition>;
  /** Set when the moderator ends the battle. */
  called: { winner: string | null } | null;
  openings: Openings;
}

export function fullPool(sheet: Sheet, pool: PoolId, rulebook: Rulebook): number {
  return sheet[pool] ?? rulebook.pools[pool];
}

export const opening = ({ start }: Sheet): Record<string, unknown> => ({
  'Taking over a battle under way': start ?? null,
});

function firstCondition(sheet: Sheet, { rulebook, catalog }: Setup<Classic>, round: number): Condition {
  const { start = {} } = sheet;
  const pool = (id: PoolId): number => start[id] ?? fullPool(sheet, id, rulebook);
  return {
    hp: pool('hp'),
    mhp: pool('mhp'),
    cp: pool('cp'),
    statuses: (start.statuses ?? []).reduce<Held[]>((held, terms) => {
      const status = catalog.find(terms.status);
      // A sheet is checked before its entries are pinned, so a status that is not found here soon will be.
      return status?.kind === 'status' ? withStatus(held, status, terms, round - 1, catalog) : held;
    }, []),
    initiative: start.initiative === undefined ? [] : [start.initiative],
    left: null,
  };
}

export function muster(state: State | null, setup: Setup<Classic>, round: number): State {
  const fighters = setup.fighters.map(({ id, sheet }): [FighterId, Condition] => [
    id,
    state?.fighters[id] ?? firstCondition(sheet, setup, round),
  ]);
  return {
    fighters: Object.fromEntries(fighters),
    called: state?.called ?? null,
    openings: { ...openingsOf(setup.fighters, opening), ...state?.openings },
  };
}

export function conditionOf(state: State, id: FighterId): Condition {
  const condition = state.fighters[id];
  if (!condition) throw new Error(`${id} has not been mustered.`);
  return condition;
}

export function outOf({ hp, mhp, left }: Condition): 'ko' | Condition['left'] {
  return left ?? (hp <= 0 || mhp <= 0 ? 'ko' : null);
}

export function stillIn({ fighters, state }: Situation<Classic>): Fighter<Sheet>[] {
  return fighters.filter(({ id }) => outOf(conditionOf(state, id)) === null);
}

const OUT_WORDS = { ko: 'KO', fled: 'Fled', yielded: 'Yielded', out: 'Out' } as const;

/** How everyone stands, going from the situation's state to `after`. */
export function standings(situation: Situation<Classic>, after: State = situation.state): Standing[] {
  const { fighters, rulebook, catalog, state } = situation;
  return fighters.map(({ id, sheet }) => {
    const [start, end] = [conditionOf(state, id), conditionOf(after, id)];
    const out = outOf(end);
    return {
      id,
      owner: id,
      name: sheet.name,
      team: sheet.team,
      audience: 'everyone',
      out: out && OUT_WORDS[out],
      pools: POOLS.map((pool) => ({
        pool: POOL_NAMES[pool],
        start: start[pool],
        end: end[pool],
        max: fullPool(sheet, pool, rulebook),
        audience: 'everyone',
      })),
      tags: end.statuses.map((held) => ({
        kind: 'status',
        text: statusText(held, statusEntry(catalog, held.status, sheet.name)),
        audience: 'everyone',
      })),
    };
  });
}

export function verdict(situation: Situation<Classic>): Verdict | null {
  const { called } = situation.state;
  if (!called) return lastTeamStanding(stillIn(situation));
  const { winner } = called;
  return { winner, text: winner === null ? 'The battle ends with no winner.' : `${winner} wins.` };
}
