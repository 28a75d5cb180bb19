import { expect, test } from 'vitest';
import { quickDice } from '../../../src/engine/simulation/quick-dice.ts';

const d20 = (key, address) => quickDice(key, () => {}).roll({ address, min: 1, max: 20 });

test.each([
  ['@Joe/1/attack', '@Joe/2/attack'],
  ['@Joe/1/attack', '@Joe/1/defence/@Mike'],
  ['@Joe/1/attack1', '@Joe/1/attack2'],
])('%s and %s are fair and independent', (first, second) => {
  const counts = Array(400).fill(0);
  for (let key = 0; key < 40_000; key++) counts[(d20(key, first) - 1) * 20 + d20(key, second) - 1]++;
  // Fair dice pass this chi-squared bound, for 399 degrees of freedom, 999 times in 1,000.
  expect(counts.reduce((sum, count) => sum + (count - 100) ** 2 / 100, 0)).toBeLessThan(492);
});
