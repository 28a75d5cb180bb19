import { expect, test } from 'vitest';
import { countered, fight, hits, SPEAR } from '../fight.ts';

const FOUR = { Joe: SPEAR, Aya: {}, Rin: {} };
const SWEEP = 'Sweeping Arc';
const FLURRY = 'Hailstone Flurry on Mike';

test('an area attack has one attack die, a defence die for each enemy and one cost', () => {
  const round = fight(FOUR, {
    Joe: SWEEP,
    dice: { 'Joe/1': { attack: 10, 'defence/Mike': 9, 'defence/Rin': 10 } },
  });
  expect(['Mike', 'Rin', 'Aya'].map(round.hp)).toEqual([6_000 - 234, 6_000, 6_000]);
  expect([round.rolls.length, round.sp('Joe')]).toEqual([3, 67]);
});

test('a damage cancel saves only its user', () => {
  const round = fight(FOUR, {
    Joe: SWEEP,
    Mike: 'If hit by any attack, use Bodyswitch',
    dice: hits('Joe/1'),
  });
  expect(['Mike', 'Rin'].map(round.hp)).toEqual([6_000, 6_000 - 234]);
});

test('each defender may counter it', () => {
  expect(fight(FOUR, { Joe: SWEEP, dice: countered('Joe/1') }).hp('Joe')).toBe(5_800);
});

test('naming its targets spares the other enemies', () => {
  const round = fight({ ...FOUR, Kaz: {} }, { Joe: `${SWEEP} on Mike and Kaz`, dice: hits('Joe/1') });
  expect(['Mike', 'Kaz', 'Rin'].map(round.hp)).toEqual([5_766, 5_766, 6_000]);
});

test('a multi-hit attack is one opposed roll', () => {
  const round = fight(
    { Joe: { equipped: ['Heron'] } },
    { Joe: 'Hidden Needles on Mike', dice: hits('Joe/1') },
  );
  expect([round.rolls.length, round.hp('Mike')]).toEqual([2, 5_850]);
});

test('a jutsu may roll each hit, and is countered once at most', () => {
  const dice = { 'Joe/1': { attack: 5, defence: 20, attack2: 5, defence2: 20, attack3: 15, defence3: 5 } };
  const round = fight({ Joe: SPEAR }, { Joe: FLURRY, dice });
  expect([round.hp('Mike'), round.hp('Joe')]).toEqual([5_820, 5_900]);
});

test('one damage cancel avoids every hit', () => {
  const round = fight(
    { Joe: SPEAR },
    { Joe: FLURRY, Mike: 'If hit by any attack, use Bodyswitch', dice: hits('Joe/1') },
  );
  expect([round.outcomes('Joe'), round.hp('Mike'), round.cp('Mike')]).toEqual([['cancelled'], 6_000, 850]);
});
