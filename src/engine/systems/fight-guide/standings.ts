import { findKind } from '../../core/catalog.ts';
import type { Standing, Tag } from '../../core/events.ts';
import { lastTeamStanding } from '../../core/fighters.ts';
import { openingsOf } from '../../core/openings.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Setup, Verdict } from '../../core/system.ts';
import { POOL_NAMES, POOLS, type PoolKey } from './entry.ts';
import {
  conditionOf,
  isStanding,
  postingOrder,
  type Condition,
  type Fight,
  type FightGuide,
  type State,
} from './fight.ts';
import type { Rulebook } from './rulebook.ts';
import type { Sheet } from './sheet.ts';
import { fullPool } from './stats.ts';

const OUT_NAMES = { ko: 'KO', yielded: 'Yielded', left: 'Left' } as const;

/** Null when the rulebook's formula fails. The post then says so, and the battle must still open. */
function limitOf(sheet: Sheet, pool: PoolKey, rulebook: Rulebook): number | null {
  try {
    return fullPool(sheet, pool, rulebook);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function mustered(old: Condition | undefined, sheet: Sheet, setup: Setup<FightGuide>): Condition {
  const level = (pool: PoolKey): number => {
    const [now, limit] = [old?.[pool] ?? sheet.start?.[pool], limitOf(sheet, pool, setup.rulebook)];
    return Math.min(now ?? limit ?? 0, limit ?? Infinity);
  };
  const pools = { hp: level('hp'), chakra: level('chakra'), stamina: level('stamina') };
  if (old) return { ...old, ...pools };
  const forms = new Set(sheet.start?.forms?.flatMap((name) => findKind(setup.catalog, 'form', name) ?? []));
  return {
    ...pools,
    blocks: sheet.start?.blocks ?? 0,
    forms: [...forms].map(({ name, posts }) => ({ name, postsLeft: posts ?? null })),
    out: pools.hp === 0 ? 'ko' : null,
  };
}

export const opening = ({ start }: Sheet): Record<string, unknown> => ({ 'Starts with': start ?? null });

export function muster(state: State | null, setup: Setup<FightGuide>, round: number): State {
  const fighters = setup.fighters.map(({ id, sheet }): [string, Condition] => [
    id,
    mustered(state?.fighters[id], sheet, setup),
  ]);
  return {
    ...(state ?? { turn: null, begun: round > 1, waiting: [], recent: [], agreedEnd: null }),
    fighters: Object.fromEntries(fighters),
    openings: { ...openingsOf(setup.fighters, opening), ...state?.openings },
  };
}

export function formText({ name, postsLeft }: Condition['forms'][number]): string {
  return postsLeft === null ? name : `${name}, ${postsLeft} more ${postsLeft === 1 ? 'post' : 'posts'}`;
}

export function standings(before: Fight, after: Fight = before): Standing[] {
  const tag = (kind: Tag['kind'], text: string): Tag => ({ kind, text, audience: 'everyone' });
  return postingOrder(after).map(({ id, sheet }): Standing => {
    const [start, end] = [conditionOf(before, id), conditionOf(after, id)];
    return {
      id,
      owner: id,
      name: sheet.name,
      team: sheet.team,
      audience: 'everyone',
      out: end.out && OUT_NAMES[end.out],
      pools: POOLS.map((pool) => ({
        pool: POOL_NAMES[pool],
        start: start[pool],
        end: end[pool],
        max: limitOf(sheet, pool, after.rulebook) ?? end[pool],
        audience: 'everyone',
      })),
      tags: [
        ...(end.blocks > 0 ? [tag('status', `Blocks ${end.blocks} of ${after.rulebook.blockLimit}`)] : []),
        ...end.forms.map((form) => tag('status', formText(form))),
        ...sheet.inventory.map((weapon) => tag('equipment', weapon)),
      ],
    };
  });
}

export function verdict(fight: Fight): Verdict | null {
  const agreed = fight.state.agreedEnd;
  if (agreed) {
    const text = agreed.winner ? `${agreed.winner} wins by agreement.` : 'The fight ends with no winner.';
    return { winner: agreed.winner, text };
  }
  return lastTeamStanding(fight.fighters.filter((ninja) => isStanding(fight, ninja)));
}
