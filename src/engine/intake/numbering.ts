import { listOf } from '../core/names.ts';
import type { Meaning } from '../core/reading.ts';
import type { Clause, Grammar } from './grammar.ts';

/**
 * Orders are carried out one after another, so a gap in the player's numbering closes up. The function that this
 * gives takes each clause in turn, and adds a warning to the one after a gap.
 */
export function watchNumbering({
  slotsOf,
}: Pick<Grammar, 'slotsOf'>): (clause: Clause, meaning: Meaning) => Meaning {
  let due = 1;
  return ({ slots, times, entries: [entry] }, meaning) => {
    const [first] = slots;
    if (first === undefined && meaning.status === 'chat') return meaning;
    const skipped = Array.from({ length: (first ?? 0) - due }, (_, at) => String(due + at));
    const each = (entry && slotsOf?.(entry)) ?? 1;
    // "3-5: Fireball" numbers the parts of one use.
    const taken = slots.length > 1 && times === slots.length ? Math.max(each, times) : each * times;
    due = Math.max((first ?? due) + taken, (slots.at(-1) ?? 0) + 1);
    if (skipped.length === 0 || meaning.status !== 'understood') return meaning;
    const warning = `Nothing is numbered ${listOf(skipped, 'or')}, so number ${first} moves up. Is an order missing?`;
    return { ...meaning, warnings: [...meaning.warnings, warning] };
  };
}
