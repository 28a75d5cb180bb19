import { expect, test } from 'vitest';
import { evaluate, formulaSchema } from '../../../src/engine/core/formula.ts';
import { Refusal } from '../../../src/engine/core/refusal.ts';
import { check } from '../../../src/engine/core/schema.ts';

const value = (formula: string) => evaluate(formula, { level: 7, rank: 0 }, 'Jab, damage').valueOf();

function fault(formula: string) {
  const checked = check(formulaSchema(['level', 'rank']), formula);
  return checked.ok ? null : checked.problems[0]!.message;
}

test.each([
  ['2 + 3 * 4', 14],
  ['(2 + 3) * 4', 20],
  ['10 - 4 - 3', 3],
  ['-level + 1', -6],
  ['floor(180 * 1.4)', 252],
  ['1 / 3 * 3', 1],
  ['0.1 + 0.2 == 0.3', 1],
  ['floor(-level / 2)', -4],
  ['ceil(level / 2)', 4],
  ['round(level / 2)', 4],
  ['abs(1 - level)', 6],
  ['min(9, level, 8) + max(1, 2)', 9],
  ['(level >= 7) + (level > 7) + (level <= 7) + (level < 7) + (level != 7)', 2],
  ['level > 5 ? 10 : 20', 10],
])('%s is %d', (formula, expected) => {
  expect(value(formula)).toBe(expected);
});

test('the branch not taken is not worked out', () => {
  expect(value('rank == 0 ? 1 : level / rank')).toBe(1);
});

test.each([
  ['level / rank', 'It divides by zero.'],
  ['speed', '"speed" has no value here.'],
  ['constructor', '"constructor" has no value here.'],
  ['1000000 * 1000000 * level', 'Its result is too large.'],
])('%s fails with its place and cause, never as a zero', (formula, cause) => {
  expect(() => value(formula)).toThrow(new Refusal(`Jab, damage: the formula ${formula} fails. ${cause}`));
});

test.each([
  '',
  '1 +',
  '(1',
  '1 2',
  '"text"',
  'true',
  'level.rank',
  '[1]',
  'this',
  '!level',
  '2 ** 9',
  '7 % 2',
  'sqrt(4)',
  'floor(1, 2)',
  'min()',
  '1e999',
])('%j is refused as it is typed', (formula) => {
  expect(fault(formula)).toEqual(expect.any(String));
});

test('an unknown name is refused with the names that may be used, even in a branch never taken', () => {
  expect(fault('1 ? 2 : levl')).toBe('"levl" is not known here. Use level or rank.');
  expect(fault('level + rank')).toBeNull();
});

test('a formula has at most 500 characters', () => {
  expect(fault('1'.padEnd(500))).toBeNull();
  expect(fault('1'.padEnd(501))).toBe('A formula has at most 500 characters.');
});

test('the signs that a working prints can be pasted into a formula', () => {
  expect(value('level × 2 − 1')).toBe(13);
});
