import type { FighterId } from '../core/audience.ts';
import type { Fighter } from '../core/system.ts';
import type { Target } from './grammar.ts';

/** The fighters as one of them sees them. */
export function fighterTargets(fighters: readonly Fighter[], from: FighterId): Target[] {
  const team = fighters.find(({ id }) => id === from)?.sheet.team;
  return fighters.map(({ id, sheet }) => ({
    id,
    name: sheet.name,
    aliases: sheet.player === undefined ? [] : [sheet.player],
    side: id === from ? 'self' : sheet.team === team ? 'ally' : 'enemy',
  }));
}
