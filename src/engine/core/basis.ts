import type { Basis } from './working.ts';

/** A number or formula of the rulebook keeps its basis only while it is left as it came. Changed, it is a house rule. */
export function basisOfRule<Rule>(rule: Rule, original: Rule, basis: Basis = 'forum'): Basis {
  return rule === original ? basis : 'house';
}
