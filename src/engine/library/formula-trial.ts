import { evaluate } from '../core/formula.ts';
import { errorAt, warningAt } from '../core/problems.ts';
import { Refusal, type Problem } from '../core/refusal.ts';
import type { MarkedText } from './marked-fields.ts';

/** Tries a formula on ordinary numbers, and with each of its names at 0, so that it does not first fail in a battle. */
export function formulaProblems({ path, text, listed: names }: MarkedText): Problem[] {
  function failure(valueOf: (name: string, index: number) => number): string | null {
    try {
      evaluate(text, Object.fromEntries(names.map((name, index) => [name, valueOf(name, index)])), '');
      return null;
    } catch (error) {
      // The problem stands beside the formula, so it keeps only the cause.
      if (error instanceof Refusal) return error.message.replace(/^.* fails\. /s, '');
      throw error;
    }
  }
  const ordinary = (_: string, index: number): number => 11 + 7 * index;
  const message = failure(ordinary) && failure((_, index) => 97 - 3 * index);
  if (message) return [errorAt(path, message)];
  // A pool's maximum is never 0, and dividing by it is how a share is written.
  const zero = names
    .filter((name) => !/max/i.test(name))
    .find((one) => failure((name, index) => (name === one ? 0 : ordinary(name, index))));
  return zero ? [warningAt(path, `It fails when ${zero} is 0, which would hold up a round.`)] : [];
}
