import { expect, test } from 'vitest';
import { fight, SPEAR } from '../fight.ts';

const thrust = (attack, defence, cast = {}) =>
  fight({ Joe: SPEAR, ...cast }, { Joe: 'Thrust on Mike', dice: { 'Joe/1': { attack, defence } } });
const outcome = (...given) => thrust(...given).outcomes('Joe')[0];
const UNTOUCHABLE = { points: { taijutsuDodge: 15 }, equipped: ['Plate Vest'] };
const SURE = { ...SPEAR, points: { taijutsuAccuracy: 15 } };

test('the attacker must be strictly higher, so a tie goes to the defender', () => {
  expect([outcome(11, 10), outcome(10, 10)]).toEqual(['hit', 'dodged']);
});

test('an accuracy of 11 gives 12 to 31, and a dodge of 14 gives 15 to 34', () => {
  const cast = {
    Joe: { ...SPEAR, points: { taijutsuAccuracy: 11 } },
    Mike: { points: { taijutsuDodge: 14 } },
  };
  const totals = (die) => thrust(die, die, cast).thread.match(/\d+ vs \d+/)[0];
  expect([totals(1), totals(20)]).toEqual(['12 vs 15', '31 vs 34']);
});

test('only a natural 20 is a crit, whatever the total', () => {
  expect([outcome(19, 1, { Joe: SURE }), outcome(20, 1)]).toEqual(['hit', 'crit']);
});

test('a natural 1 is no fumble', () => {
  expect(outcome(1, 10, { Joe: SURE })).toBe('hit');
});

test('a crit always hits, deals double and ignores armor', () => {
  expect(thrust(20, 19, { Mike: UNTOUCHABLE }).damage('Joe')).toEqual([522 * 2]);
});

test('a crit keeps buffs and is rounded down once', () => {
  expect(
    thrust(20, 1, { Joe: { ...SPEAR, abilities: ['Spear Drill'] }, Mike: UNTOUCHABLE }).damage('Joe'),
  ).toEqual([1_096]);
});

test('crit and counter ranges widen apart, and to 19 at most', () => {
  const catalog = [
    { kind: 'ability', name: 'Wide', modifiers: [{ stat: 'critRange', add: 5 }] },
    { kind: 'ability', name: 'Wary', modifiers: [{ stat: 'counterRange', add: 5 }] },
  ];
  const both = (ability) => ({
    catalog,
    Joe: { ...SPEAR, abilities: [ability] },
    Mike: { abilities: [ability] },
  });
  expect([outcome(19, 1, both('Wide')), outcome(18, 1, both('Wide')), outcome(1, 19, both('Wide'))]).toEqual([
    'crit',
    'hit',
    'dodged',
  ]);
  expect([outcome(1, 19, both('Wary')), outcome(1, 18, both('Wary')), outcome(19, 1, both('Wary'))]).toEqual([
    'countered',
    'dodged',
    'hit',
  ]);
});

test('a crit and a counter cancel, and the totals decide', () => {
  const won = thrust(20, 20, { Joe: SURE });
  const tied = thrust(20, 20);
  expect([won.outcomes('Joe'), won.hp('Mike'), won.hp('Joe')]).toEqual([['hit'], 6_000 - 522, 6_000]);
  expect([tied.outcomes('Joe'), tied.hp('Joe')]).toEqual([['dodged'], 6_000]);
});

test('20 against 20 is an ordinary roll even when the defender cannot strike back', () => {
  expect(outcome(20, 20, { Mike: { start: { statuses: [{ name: 'Bound' }] } } })).toBe('dodged');
});

test.each([
  ['defender-wins', 0, 100],
  ['attacker-wins', 1_044, 0],
  ['both-land', 1_044, 100],
])('with %s, a crit that meets a counter deals %i and takes %i', (critAgainstCounter, dealt, taken) => {
  const round = thrust(20, 20, { rules: { attacks: { critAgainstCounter } } });
  expect([round.hp('Mike'), round.hp('Joe')]).toEqual([6_000 - dealt, 6_000 - taken]);
});
