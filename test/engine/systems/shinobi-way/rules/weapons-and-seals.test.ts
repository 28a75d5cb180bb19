import { expect, test } from 'vitest';
import { fight, hits, SPEAR } from '../fight.ts';

const GLOVES = { equipped: ['Iron Gloves'] };
const BARE = ['Jab on Mike', 'Power Punch on Mike', 'Basic Strike on Mike'];
const SEALS = ['Ember Flick on Mike', 'Pinprick on Mike', 'Palm Spark on Mike'];
const goes = (cast, Joe) =>
  fight(cast, { Joe })
    .outcomes('Joe')
    .map((outcome) => outcome !== 'fizzled');

test.each([
  ['unarmed-jutsu', [false, true, true]],
  ['any-jutsu', [true, true, true]],
  ['none', [false, false, false]],
])(
  'with no weapon, under %s, a weapon jutsu, an unarmed one and a Basic Strike go %j',
  (unarmed, expected) => {
    expect(goes({ rules: { attacks: { unarmed } } }, BARE)).toEqual(expected);
  },
);

test('an unarmed jutsu uses 50 damage, or the gloves, and never a weapon in hand', () => {
  const dealt = (Joe, rules = {}) =>
    fight({ Joe, rules }, { Joe: 'Power Punch on Mike', dice: hits('Joe/1') }).damage('Joe')[0];
  expect([dealt({}), dealt(SPEAR), dealt(GLOVES), dealt({}, { attacks: { unarmedDamage: 80 } })]).toEqual([
    75, 75, 180, 120,
  ]);
});

test('gloves count as a weapon', () => {
  expect(fight({ Joe: GLOVES }, { Joe: 'Jab on Mike', dice: hits('Joe/1') }).damage('Joe')).toEqual([144]);
});

test('a weapon in hand bars the seals of ninjutsu and genjutsu, but not a sealless jutsu', () => {
  expect(goes({ Joe: SPEAR }, SEALS)).toEqual([false, false, true]);
  expect(fight({ Joe: SPEAR }, { Joe: SEALS[0] }).warned).toEqual([
    "Joe's Ember Flick will fizzle: handseals with Spear in hand need One-Handed Seals.",
  ]);
});

test('One-Handed Seals, or stowing the weapon, allows them', () => {
  expect(goes({ Joe: { ...SPEAR, abilities: ['One-Handed Seals'] } }, SEALS)).toEqual([true, true, true]);
  expect(goes({ Joe: SPEAR }, ['Stow Spear', ...SEALS])).toEqual([true, true, true, true]);
});

test('gloves add 3 to each jutsu with seals, unless they are one-handed', () => {
  expect(fight({ Joe: GLOVES }, { Joe: SEALS }).ticks('Joe')).toEqual([18, 36, 51]);
  expect(fight({ Joe: { ...GLOVES, abilities: ['One-Handed Seals'] } }, { Joe: SEALS }).ticks('Joe')).toEqual(
    [15, 30, 45],
  );
});

test('Bodyswitch works with a weapon in hand', () => {
  const round = fight(
    { Joe: SPEAR },
    { Joe: 'If hit by any attack, use Bodyswitch', Mike: 'Shin Kick on Joe', dice: hits('Mike/1') },
  );
  expect([round.outcomes('Mike'), round.warned]).toEqual([['cancelled'], []]);
});
