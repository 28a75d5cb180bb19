import { expect, test } from 'vitest';
import { countered, crits, fight, hits, SPEAR } from '../fight.ts';

const GLOVED = { Joe: { equipped: ['Iron Gloves'], start: { cp: 1 } } };

test.each([
  ['Thrust on Mike', 'Tick', { timing: { taijutsu: { B: 26 } } }],
  ['Thrust on Mike', 'Cost', { stamina: { costs: { X: { B: 7 } } } }],
  ['Ember Flick on Mike', 'Tick', { timing: { gloves: 4 } }],
  ['Ember Flick on Mike', 'Chakra Burn', { chakra: { burn: 3 } }],
  ['Flee', 'Tick', { fleeing: { speed: 20 } }],
])("the working of %s gives its %s as the forum's, and as a house rule under %j", (Joe, label, rules) => {
  expect(
    [{}, rules].map((changes) => fight({ ...GLOVED, rules: changes }, { Joe }).basis('@Joe/1', label)),
  ).toEqual(['forum', 'house']);
});

test.each([
  ['Damage', crits('Joe/1'), { critTimes: 3 }],
  ['Counter', countered('Joe/1'), { counterTimes: 3 }],
  ['Damage', hits('Joe/1'), { taijutsu: 'base' }],
])('%s rests on a ruling, and on a house rule once a number in it is changed', (label, dice, attacks) => {
  const basis = (rules) =>
    fight({ Joe: SPEAR, Mike: SPEAR, rules }, { Joe: 'Thrust on Mike', dice }).basis('@Joe/1', label);
  expect([basis({}), basis({ attacks })]).toEqual(['ruling', 'house']);
});

test.each([
  ['Rest', 'Rest'],
  ['Rest', 'Tick'],
  ['Mend', 'Cost'],
  ['Power Punch on Mike', 'Damage'],
  ['Basic Strike on Mike', 'Damage'],
])("%s never gives its %s as the forum's", (Joe, label) => {
  const round = fight(
    { Joe: Joe.startsWith('Basic') ? SPEAR : {} },
    { Joe, dice: Joe.endsWith('Mike') ? hits('Joe/1') : {} },
  );
  expect(round.basis('@Joe/1', label)).toBe('house');
});

test('a figure with nothing added to it is given once', () => {
  const round = fight({}, { Joe: 'Water Bullet on Mike', dice: hits('Joe/1') });
  expect(round.working('@Joe/1')).toContain('Damage: Water Bullet 280');
});

test('the working of a hit shows each die, modifier and step', () => {
  const cast = {
    Joe: { ...SPEAR, rank: 'B', abilities: ['Spear Drill'], points: { taijutsuAccuracy: 11 } },
    Mike: { equipped: ['Plate Vest'] },
  };
  expect(fight(cast, { Joe: 'Thrust on Mike', dice: hits('Joe/1') }).working('@Joe/1')).toEqual([
    'Tick: 25, its speed',
    'Attack: 15 + 11 Taijutsu Accuracy = 26',
    'Dodge: 5 + 0 Taijutsu Dodge = 5',
    'Damage: Spear 180 × 2.9 × (100% + 5% Spear Drill − 25% Plate Vest) = 417.6 → 417',
    'Cost: B-rank jutsu, B-rank ninja: 15 SP (70 → 55)',
  ]);
});
