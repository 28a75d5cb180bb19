import type { FighterId } from './audience.ts';
import type { Die } from './dice.ts';
import { listOf } from './names.ts';
import type { Warning } from './system.ts';

/** What a player says the forum's dice showed. Their word is no die: it counts once the moderator types it in. */
export interface Claim {
  fighter: FighterId;
  name: string;
  dice: Die[];
  faces: number[];
}

/** The claimed faces by address, ready to be typed in. */
export function claimedDice(claims: readonly Claim[]): Record<string, number> {
  return Object.fromEntries(
    claims.flatMap(({ dice, faces }) =>
      dice.flatMap(({ address }, at) => (faces[at] === undefined ? [] : [[address, faces[at]]])),
    ),
  );
}

/** A warning for each claim that the dice do not bear out. `faceOf` has none for a die still to be typed or drawn. */
export function claimWarnings(claims: readonly Claim[], faceOf: (die: Die) => number | undefined): Warning[] {
  const sorted = (faces: readonly number[]): string => faces.toSorted().join();
  return claims.flatMap(({ fighter, name, dice, faces }) => {
    const used = dice.flatMap((die) => faceOf(die) ?? []);
    if (sorted(used) === sorted(faces)) return [];
    const [said, isIn] = [
      `${name}'s post gives ${faces.length === 1 ? 'a roll of' : 'rolls of'} ${listOf(faces.map(String))}`,
      used.length === dice.length,
    ];
    const text = isIn
      ? `${said}, but the round uses ${listOf(used.map(String))}.`
      : `${said}. That counts only if you type it in before the roll.`;
    return { fighter, about: dice[0]?.about ?? null, text, safeForPlayer: isIn };
  });
}
