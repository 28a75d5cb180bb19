import { MODERATOR_ONLY } from '../../../core/audience.ts';
import type { Field } from '../round/field.ts';
import { rollDie } from '../rules/contest.ts';
import { bonusOf, type Contest } from './happening.ts';

/**
 * The contest with dice that give the claimed winner and are neither a crit nor a counter. Null when the
 * stats are so far apart that no dice would. False dice have addresses of their own, so true ones never change.
 */
export function withFalseDice(
  field: Field,
  about: string,
  contest: Contest,
  firstWins: boolean,
): Contest | null {
  const { first, second, plainUpTo } = contest;
  const lead = bonusOf(first.terms) - bonusOf(second.terms);
  const pick = (purpose: string, min: number, max: number): number => {
    const address = `${second.address.replace('/@', '/')}/false-${purpose}`;
    const die = rollDie(field, {
      address,
      label: `A false ${purpose} die`,
      about,
      audience: MODERATOR_ONLY,
      min,
      max,
    });
    // Another reader's version of the same roll may have drawn it from a wider range.
    return Math.max(min, Math.min(max, die));
  };
  const [least, most] = firstWins
    ? [Math.max(1, 2 - lead), plainUpTo[0]]
    : [1, Math.min(plainUpTo[0], plainUpTo[1] - lead)];
  if (least > most) return null;
  const attack = pick('attack', least, most);
  const toMatch = attack + lead;
  const defence = firstWins
    ? pick('defence', 1, Math.min(plainUpTo[1], toMatch - 1))
    : pick('defence', Math.max(1, toMatch), plainUpTo[1]);
  return { plainUpTo, first: { ...first, die: attack }, second: { ...second, die: defence } };
}
