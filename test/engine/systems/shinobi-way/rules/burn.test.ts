import { expect, test } from 'vitest';
import { crits, fight, hits, lands, rounds, times } from '../fight.ts';

const BURNS = { Joe: 'Fire Burst on Mike', dice: lands('Joe/1') };
const hpOver = (cast, first) => rounds(cast, first, {}, {}, {}, {}).map((round) => round.hp('Mike'));
const BURNING = (rank) => ({ start: { statuses: [{ name: 'Burn', amount: 30, rank }] } });

test('a 3-round Burn takes a tenth of the damage three times, starting in the round it lands', () => {
  expect(hpOver({}, BURNS)).toEqual([5_670, 5_640, 5_610, 5_610, 5_610]);
});

test('landed late in the round, it still ticks three times', () => {
  expect(hpOver({}, { Joe: [...times(3, 'Rest'), BURNS.Joe], dice: lands('Joe/4') })).toEqual([
    5_670, 5_640, 5_610, 5_610, 5_610,
  ]);
});

test('when durations start next round, it ticks three times from then', () => {
  expect(hpOver({ rules: { timing: { durations: 'next-round' } } }, BURNS)).toEqual([
    5_700, 5_670, 5_640, 5_610, 5_610,
  ]);
});

test('it is a tenth of the damage dealt, rounded down, with no second cut for armor', () => {
  const round = fight({ Mike: { equipped: ['Plate Vest'] } }, BURNS);
  expect([round.hp('Mike'), round.statuses('Mike')]).toEqual([
    6_000 - 225 - 22,
    ['Burn (22), ends after round 3'],
  ]);
});

test('a second Burn renews the first and keeps the larger tick, whoever casts it', () => {
  const round = fight(
    { Aya: {} },
    { ...BURNS, dice: crits('Joe/1') },
    { Aya: BURNS.Joe, dice: lands('Aya/1') },
  );
  expect(round.statuses('Mike')).toEqual(['Burn (60), ends after round 4']);
});

test('a Burn on a second target leaves the first alone', () => {
  const round = fight({ Rin: {} }, BURNS, { ...BURNS, Joe: 'Fire Burst on Rin' });
  expect(['Mike', 'Rin'].flatMap(round.statuses)).toEqual([
    'Burn (30), ends after round 3',
    'Burn (30), ends after round 4',
  ]);
});

test('water of the same rank or higher puts it out, and lower does not', () => {
  const left = (rank) =>
    fight({ Mike: BURNING(rank) }, { Joe: 'Water Bullet on Mike', dice: hits('Joe/1') }).statuses('Mike')
      .length;
  expect(['D', 'C', 'B'].map(left)).toEqual([0, 0, 1]);
});

test("a teammate's water does nothing but put it out", () => {
  const round = fight({ Mike: BURNING('D'), Rin: {} }, { Rin: 'Splash Whip on Mike' });
  expect([round.hp('Mike'), round.statuses('Mike'), round.rolls, round.cp('Rin')]).toEqual([
    6_000,
    [],
    [],
    950,
  ]);
});

test('all ticks come at once, and can knock both sides out', () => {
  const dying = { start: { ...BURNING('C').start, hp: 30 } };
  expect(fight({ Joe: dying, Mike: dying }, {}).verdict).toMatchObject({ winner: null });
});

test.each([[['Burn', 'Mending']], [['Mending', 'Burn']]])(
  'with %j, the tick comes before the healing',
  (names) => {
    const left = (hp) =>
      fight({ Mike: { start: { hp, statuses: names.map((name) => ({ name })) } } }, {}).hp('Mike');
    expect([left(10), left(6_000)]).toEqual([0, 6_000]);
  },
);

test('nothing ticks once the battle is over', () => {
  const round = fight(
    { Joe: BURNING('C'), Mike: { start: { hp: 1 } } },
    { Joe: 'Ember Flick on Mike', dice: hits('Joe/1') },
  );
  expect(round.hp('Joe')).toBe(6_000);
});
