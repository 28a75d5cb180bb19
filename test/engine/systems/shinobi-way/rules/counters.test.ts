import { expect, test } from 'vitest';
import { countered, fight, SPEAR, times } from '../fight.ts';

const PUNCH = { Joe: 'Power Punch on Mike', dice: countered('Joe/1') };

test('a defensive 20 always dodges, and strikes back for double the weapon through any armor', () => {
  const round = fight(
    { Joe: { equipped: ['Plate Vest'], points: { taijutsuAccuracy: 15 } }, Mike: SPEAR },
    PUNCH,
  );
  expect([round.outcomes('Joe'), round.hp('Mike'), round.hp('Joe')]).toEqual([
    ['countered'],
    6_000,
    6_000 - 360,
  ]);
});

test('with no weapon it deals double unarmed damage', () => {
  expect(fight({}, PUNCH).hp('Joe')).toBe(6_000 - 100);
});

test('taijutsu buffs apply to it', () => {
  expect(fight({ Mike: { ...SPEAR, abilities: ['Spear Drill'] } }, PUNCH).hp('Joe')).toBe(6_000 - 378);
});

test('it is instant and free, outside the four actions', () => {
  const round = fight({ Mike: { rank: 'E' } }, { ...PUNCH, Mike: times(4, 'Pass') });
  expect([round.ticks('Mike'), round.sp('Mike')]).toEqual([[15, 30, 45, 60], 70]);
});

test.each(['Ember Flick', 'Pinprick'])('%s can be countered', (name) => {
  expect(fight({}, { ...PUNCH, Joe: `${name} on Mike` }).hp('Joe')).toBe(5_900);
});

test('against a puppet, the strike hits the puppet', () => {
  const round = fight({ Joe: { equipped: ['Heron'] } }, { ...PUNCH, Joe: 'String Lash on Mike' });
  expect([round.hp("Joe's Heron"), round.hp('Joe')]).toEqual([500, 6_000]);
});

test.each([
  ['bound', { statuses: [{ name: 'Bound' }] }],
  ['Exhausted', { sp: -50 }],
  ['fleeing', { flees: 2 }],
])('someone %s gets a dodge and no strike', (_, start) => {
  const round = fight({ Joe: { points: { taijutsuAccuracy: 15 } }, Mike: { start } }, PUNCH);
  expect([round.outcomes('Joe'), round.hp('Joe')]).toEqual([['dodged'], 6_000]);
});

test('a damage cancel avoids it, at the price of rank E', () => {
  const round = fight({}, { ...PUNCH, Joe: ['Power Punch on Mike', 'If hit by any attack, use Bodyswitch'] });
  expect([round.hp('Joe'), round.cp('Joe')]).toEqual([6_000, 975]);
});

test('a named place makes it a called shot with no penalty, and uses no conditional', () => {
  const Mike = [
    'Counters aim for the leg',
    'If hit by ninjutsu, use Bodyswitch',
    'If aware of a genjutsu, use Cancel',
  ];
  const dice = { 'Joe/1': { attack: 15, defence: 20, 'counter-effect': 11, 'counter-resist': 10 } };
  const round = fight({}, { ...PUNCH, Mike, dice });
  expect([round.statuses('Joe'), round.warned]).toEqual([['Disabled Leg'], []]);
});

test('when counters roll to hit, one can miss, and can neither crit nor be countered', () => {
  const left = (attack, defence) =>
    fight(
      { rules: { attacks: { counters: 'rolls-to-hit' } } },
      {
        ...PUNCH,
        dice: { 'Joe/1': { attack: 15, defence: 20, 'counter-attack': attack, 'counter-defence': defence } },
      },
    );
  expect(
    [left(10, 10), left(11, 10), left(20, 1), left(1, 20)].map((round) => [
      round.hp('Joe'),
      round.hp('Mike'),
    ]),
  ).toEqual([
    [6_000, 6_000],
    [5_900, 6_000],
    [5_900, 6_000],
    [6_000, 6_000],
  ]);
});
