import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { draw, hashText, roundKey } from '../../../src/engine/core/draw.ts';

const sha256 = (text: string) => createHash('sha256').update(text).digest();

test("text is hashed as UTF-8, the same as by anyone else's SHA-256", () => {
  expect(hashText('判定 é')).toBe(sha256('判定 é').toString('hex'));
});

test('a die can be worked out by hand from the key, the address and the rerolls', () => {
  expect(draw('key', '@Joe/1/attack', 2, 20)).toBe((sha256('key:@Joe/1/attack:2').readUInt32BE(0) % 20) + 1);
});

test('the seed, the round and the public word each change the key', () => {
  const keys = [roundKey('a', 1, ''), roundKey('b', 1, ''), roundKey('a', 2, ''), roundKey('a', 1, 'word')];
  expect(new Set(keys).size).toBe(4);
});

test('every face of a d20 comes up about as often', () => {
  const counts = Array<number>(20).fill(0);
  for (let at = 0; at < 10_000; at++) counts[draw('fair', `@Joe/${at}`, 0, 20) - 1]!++;
  const chiSquared = counts.reduce((total, count) => total + (count - 500) ** 2 / 500, 0);
  expect(counts).toHaveLength(20);
  // One fair run in a thousand is above this.
  expect(chiSquared).toBeLessThan(43.8);
});

test('low faces gain nothing when the sides do not divide the hash', () => {
  const third = 2 ** 30;
  const draws = Array.from({ length: 3_000 }, (_, at) => draw('bias', String(at), 0, 3 * third));
  // A plain remainder would put half of them in the lowest third.
  expect(draws.filter((value) => value <= third).length / draws.length).toBeCloseTo(1 / 3, 1);
});
