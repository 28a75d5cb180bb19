import type { Field } from '../round/field.ts';
import { totalled } from '../rules/damage.ts';
import type { DamageSum } from './happening.ts';

/** False damage passes for a buff, so its working adds up like any other. */
export function swollen(field: Field, damage: DamageSum, percent: number): DamageSum {
  return totalled(
    { ...damage, ruled: false, buffs: [...damage.buffs, { label: 'buffs', add: percent, basis: 'forum' }] },
    field.rules,
  );
}

const MOST_PERCENT = 100_000;

/** The sum with the roundest buff that makes it come to `amount`. Null when none does. */
export function comingTo(field: Field, damage: DamageSum, amount: number): DamageSum | null {
  if (!damage.ruled && damage.amount === amount) return damage;
  for (const stepsInOne of [0.2, 1, 10, 100, 1_000]) {
    const at = (steps: number): DamageSum => swollen(field, damage, steps / stepsInOne);
    let [low, high] = [-100 * stepsInOne, MOST_PERCENT * stepsInOne];
    while (low < high) {
      const middle = Math.floor((low + high) / 2);
      if (at(middle).amount < amount) low = middle + 1;
      else high = middle;
    }
    if (at(low).amount === amount) return at(low);
  }
  return null;
}
