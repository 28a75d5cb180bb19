import { expect, test } from 'vitest';
import { fight, hits, jutsu, lands, misses, rounds, SPEAR, times } from '../fight.ts';

const FLEES = times(4, 'Flee');
const fleeing = (flees, start = {}) => ({ points: { hp: 0 }, start: { flees, ...start } });
const count = (round) => Number(/Fleeing \((\d)/.exec(round.statuses('Joe').join())?.[1] ?? 0);
const hurts = (damage, more = {}) => [jutsu('Dart', { damage, ...more })];

test('eight Flees of speed 25 escape at tick 100 of the second round, for no stamina', () => {
  const [first, second] = rounds({}, { Joe: FLEES }, { Joe: FLEES });
  expect([count(first), second.ticks('Joe'), second.out('Joe'), second.sp('Joe')]).toEqual([
    4,
    [25, 50, 75, 100],
    'Fled',
    70,
  ]);
  expect(second.verdict?.winner).toBe('Sand');
});

test('slows apply to a Flee', () => {
  expect(fight({ Joe: { start: { statuses: [{ name: 'Slowed' }] } } }, { Joe: FLEES }).ticks('Joe')).toEqual([
    32, 64, 96, 128,
  ]);
});

test.each(['Disabled Leg', 'Penned In', 'Lost in Thought'])('nobody flees with %s', (name) => {
  const round = fight({ Joe: { start: { statuses: [{ name }] } } }, { Joe: 'Flee' });
  expect([round.outcomes('Joe'), round.warned]).toEqual([
    ['fizzled'],
    [`Joe's Flee will fizzle: ${name} prevents it.`],
  ]);
});

test.each(['Bound', 'Disabled Leg', 'Penned In', 'Lost in Thought'])('%s stops a flight', (apply) => {
  const catalog = hurts(0, { effects: [{ apply, ticks: 1 }] });
  expect(
    count(fight({ catalog, Joe: fleeing(3) }, { Joe: FLEES, Mike: 'Dart on Joe', dice: hits('Mike/1') })),
  ).toBe(4);
});

test('a bind on the tick of a Flee does not stop that action, but ends the flight', () => {
  const catalog = hurts(0, { speed: 25, effects: [{ apply: 'Bound' }] });
  const rules = { houseRules: { binds: { enabled: false } } };
  const round = fight(
    { rules, catalog, Joe: fleeing(7) },
    { Joe: FLEES, Mike: 'Dart on Joe', dice: hits('Mike/1') },
  );
  expect([round.outcomes('Joe'), count(round), round.out('Joe')]).toEqual([['done'], 0, null]);
});

test('an action that is no attack pauses the count, or under the strict rule resets it', () => {
  const turn = { Joe: ['Flee', 'Flee', 'Clone Jutsu', 'Flee'] };
  expect([
    count(fight({}, turn)),
    count(fight({ rules: { fleeing: { otherActions: 'reset' } } }, turn)),
  ]).toEqual([3, 1]);
});

test('an attack or an idle slot resets it', () => {
  expect(
    count(fight({}, { Joe: ['Flee', 'Flee', 'Shin Kick on Mike', 'Flee'], dice: misses('Joe/3') })),
  ).toBe(1);
  expect(count(fight({}, { Joe: times(3, 'Flee') }))).toBe(0);
});

test('actions lost to a disarm are idle slots', () => {
  const turn = { Joe: FLEES, Mike: ['Rest', 'Wrist Snap on Joe'], dice: lands('Mike/2') };
  expect(count(fight({ Joe: SPEAR }, turn))).toBe(0);
});

test('a conditional never breaks it, even under the strict rule', () => {
  const rules = { fleeing: { otherActions: 'reset' } };
  const round = fight(
    { rules, Joe: fleeing(1) },
    {
      Joe: [...FLEES, 'If hit by any attack, use Bodyswitch'],
      Mike: 'Mystic Fireball on Joe',
      dice: hits('Mike/1'),
    },
  );
  expect([round.outcomes('Mike'), count(round)]).toEqual([['cancelled'], 5]);
});

test('a pet and a puppet may attack while their owner flees', () => {
  const Joe = { ...fleeing(1), pet: 'Tracker Hound', equipped: ['Heron'] };
  const round = fight(
    { Joe },
    {
      Joe: [...times(3, 'Flee'), 'Heron uses String Lash on Mike', 'Tracker Hound uses Quick Cut on Mike'],
      dice: hits('Joe/4', 'Joe/5'),
    },
  );
  expect([round.hp('Mike'), count(round)]).toEqual([6_000 - 110 - 99, 4]);
});

test('starting to flee lets go of binds, and keeps clones and forms', () => {
  const round = fight(
    {
      Mike: { start: { statuses: [{ name: 'Bound', from: 'Joe' }] } },
      rules: { houseRules: { binds: { enabled: false } } },
    },
    { Joe: ['Clone Jutsu', 'Take Tiger Stance', 'Flee', 'Flee'] },
  );
  expect(round.statuses('Mike')).toEqual([]);
  expect(round.statuses('Joe')).toEqual(['Fleeing (2 of 8)', '2 clones, ends after round 2', 'Tiger Stance']);
});

test('losing a quarter of the most HP stops it, and the Flee under way is the first of a new eight', () => {
  const after = (damage) =>
    count(
      fight(
        { catalog: hurts(damage), Joe: fleeing(3) },
        { Joe: FLEES, Mike: 'Dart on Joe', dice: hits('Mike/1') },
      ),
    );
  expect([after(249), after(250)]).toEqual([7, 4]);
});

test('HP lost before the first Flee does not count', () => {
  const round = fight(
    { catalog: hurts(300), Joe: { points: { hp: 0 } } },
    { Joe: FLEES, Mike: 'Dart on Joe', dice: hits('Mike/1') },
  );
  expect(round.thread).not.toContain('flight is stopped');
});

test('losses add up across rounds, from any source', () => {
  const Joe = fleeing(1, { lostFleeing: 220, statuses: [{ name: 'Burn', amount: 30 }] });
  expect(count(fight({ Joe }, { Joe: FLEES }))).toBe(0);
});

test.each([
  ['healing-ignored', 3],
  ['healing-counts', 5],
])('with %s, a healed fighter has made %i Flees', (hpLost, flees) => {
  const cast = { rules: { fleeing: { hpLost } }, catalog: hurts(150), Joe: fleeing(1), Aya: {} };
  const turn = {
    Joe: FLEES,
    Aya: 'Mend on Joe',
    Mike: ['Dart on Joe', 'Pass', 'Dart on Joe'],
    dice: hits('Mike/1', 'Mike/3'),
  };
  expect(count(fight(cast, turn))).toBe(flees);
});

test('an attack on the tick of the eighth Flee goes first', () => {
  const round = fight(
    { catalog: hurts(250, { speed: 25 }), Joe: fleeing(7) },
    { Joe: FLEES, Mike: 'Dart on Joe', dice: hits('Mike/1') },
  );
  expect([round.out('Joe'), count(round)]).toEqual([null, 4]);
});

test('nothing ticks on someone who has escaped, and their teammate fights on', () => {
  const round = fight({ Joe: fleeing(7, { statuses: [{ name: 'Burn' }] }), Aya: {} }, { Joe: 'Flee' });
  expect([round.out('Joe'), round.hp('Joe'), round.verdict]).toEqual(['Fled', 1_000, null]);
});

test('someone who returns acts the round after, with pools as they were and a new count', () => {
  const [, back, acting] = rounds(
    { Joe: fleeing(7, { hp: 400 }), Aya: {} },
    { Joe: 'Flee' },
    { Joe: 'Return to the battle' },
    { Joe: FLEES },
  );
  expect([back.out('Joe'), acting.hp('Joe'), count(acting)]).toEqual(['Joins in round 3', 400, 4]);
});
