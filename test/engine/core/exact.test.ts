import { expect, test } from 'vitest';
import { showChance } from '../../../src/engine/core/chance.ts';
import {
  addend,
  exact,
  percentOf,
  roundDown,
  showExact,
  signed,
  sum,
} from '../../../src/engine/core/exact.ts';

test('180 × 1.4 is 252, where floats give 251', () => {
  expect(roundDown(exact(180).mul(exact(1.4)))).toBe(252);
});

test('every multiplier in hundredths agrees with whole-number arithmetic', () => {
  const hundredths = Array.from({ length: 1_001 }, (_, at) => at - 500);
  for (const whole of [7, 180, 2_500]) {
    const wrong = hundredths.filter(
      (part) => roundDown(exact(whole).mul(exact(part / 100))) !== Math.floor((whole * part) / 100),
    );
    expect(wrong).toEqual([]);
  }
});

test('rounding down goes away from zero below it', () => {
  expect([roundDown(exact(-0.5)), roundDown(exact(0.5))]).toEqual([-1, 0]);
});

test('a percentage is exact, then rounded down', () => {
  expect([percentOf(29, 100), percentOf(12.5, 15), percentOf(0, 9)]).toEqual([29, 1, 0]);
});

test('decimals add without drift', () => {
  expect([sum([0.1, 0.2]), sum([1, 2, -4]), sum([])]).toEqual([0.3, -1, 0]);
});

test('a working cuts a long fraction and never rounds it up', () => {
  expect([417.6, 417.999, 252].map((value) => showExact(exact(value)))).toEqual(['417.6', '417.99…', '252']);
});

test('a long fraction below zero keeps its own digits', () => {
  expect(showExact(exact(-1).div(3))).toBe('−0.33…');
});

test('signs are written as a post shows them', () => {
  expect([signed(7), signed(-7), signed(0), addend(7), addend(-7)]).toEqual([
    '+7',
    '−7',
    '+0',
    ' + 7',
    ' − 7',
  ]);
});

test('only a certainty reads 100%, and only an impossibility 0%', () => {
  const million = 1_000_000;
  expect([0, 1, 999_760, million - 1, million].map((ways) => showChance(ways, million))).toEqual([
    '0%',
    'under 0.01%',
    '99.98%',
    'over 99.99%',
    '100%',
  ]);
});
