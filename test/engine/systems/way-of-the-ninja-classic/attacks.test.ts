import { describe, expect, test } from 'vitest';
import { duel, lane, oneTurn, outcomes, ranges, warnings } from './duel.ts';

const attack = (orders: string, roll: number, changes?: Parameters<typeof oneTurn>[1]) =>
  oneTurn({ orders: { Ryu: orders }, dice: { 'Ryu/1': { attack: roll } } }, changes);

test('a melee attack is a d20, base attack, Strength and skill', () => {
  expect(attack('Kunai', 10).working('@Ryu/1')[0]).toBe(
    'Melee: 10 + 20 base attack + 1 Str + 4 for Weapon 20 = 35',
  );
});

test('a ranged attack uses Dexterity', () => {
  expect(attack('throw Kunai', 18).working('@Ryu/1')[0]).toBe(
    'Ranged: 18 + 20 base attack + 4 Dex + 4 for Weapon 20 = 46',
  );
});

test('each attack turn has its own base attack bonus, and the last serves for the rest', () => {
  const dice = { 'Ryu/2': { attack: 10 } };
  const turn = oneTurn(
    { orders: { Ryu: 'Whirling Heel, Kunai' }, dice },
    { ryu: { baseAttack: [20, 15, 10] } },
  );
  expect(lane(turn, 'Ryu').slots).toEqual([20, 15, 10, 10, 10]);
  expect(lane(turn, 'Ryu').cards[1]!.detail).toBe('25 vs 36');
});

test.each([
  [9, '− 1 Str'],
  [10, '+ 0 Str'],
  [13, '+ 1 Str'],
])('a modifier is half of the score less ten, rounded down: %i', (strength, text) => {
  expect(attack('Kunai', 1, { ryu: { scores: { strength } } }).working('@Ryu/1')[0]).toContain(text);
});

test('Dodge is level, Dexterity, Wisdom and armor, with no base of ten', () => {
  expect(attack('Kunai', 1).working('@Ryu/1')[1]).toBe(
    'Dodge: Bose: 20 level + 7 Dex + 7 Wis + 2 armor = 36',
  );
});

test('Dodge does not change between turns', () => {
  const turns = duel([{ orders: { Ryu: 'Kunai x5' } }, { orders: { Ryu: 'Kunai' } }]);
  expect(turns.map((turn) => lane(turn, 'Bose').dodge)).toEqual([36, 36]);
});

test('matching the Dodge rating hits', () => {
  expect([10, 11].flatMap((roll) => outcomes(attack('Kunai', roll)))).toEqual(['missed', 'hit']);
});

test('no roll hits or misses by itself', () => {
  expect(outcomes(attack('Kunai', 20, { bose: { armor: 50 } }))).toEqual(['missed']);
  expect(outcomes(attack('Kunai', 1, { bose: { level: 1 } }))).toEqual(['hit']);
});

test('a weapon uses its own skill, which is 0 on a sheet that lacks it', () => {
  const catalog = [{ kind: 'weapon', name: 'Staff', minDamage: 2, skill: 'Bojutsu' }];
  const otherSkills = [{ skill: 'bojutsu', ranks: 30 }];
  expect(attack('Staff', 1, { catalog }).working('@Ryu/1')[0]).toContain('0 for Bojutsu 0');
  expect(attack('Staff', 1, { catalog, ryu: { otherSkills } }).working('@Ryu/1')[0]).toContain(
    '6 for Bojutsu 30',
  );
});

describe('"2 per 10" and "per 4"', () => {
  const ryu = { skills: { weapon: 15 } };

  test('count whole steps by default', () => {
    const turn = attack('Kunai', 19, { ryu });
    expect(turn.working('@Ryu/1')[0]).toContain('+ 2 for Weapon 15');
    expect(ranges(turn)).toEqual([[5, 11]]);
  });

  test('can count in proportion', () => {
    const turn = attack('Kunai', 19, { ryu, rules: { rulings: { skillSteps: 'proportional' } } });
    expect(turn.working('@Ryu/1')[0]).toContain('+ 3 for Weapon 15');
    expect(ranges(turn)).toEqual([[5, 12]]);
  });
});

test("a formula that a forum has changed is no longer shown as the forum's", () => {
  const basis = (rules: object) =>
    attack('Kunai', 1, { rules }).reports.find(({ id }) => id === '@Ryu/1')!.working[1]!.basis;
  expect(basis({})).toBe('forum');
  expect(basis({ formulas: { dodge: '10 + level' } })).toBe('house');
});

describe('the kunai', () => {
  const unskilled = { ryu: { skills: {} } };

  test('deals 1–4 and Strength in melee, 1–4 and Dexterity thrown', () => {
    expect(ranges(attack('Kunai', 19, unskilled))).toEqual([[2, 5]]);
    expect(ranges(attack('throw Kunai', 19, unskilled))).toEqual([[5, 8]]);
  });

  test('dual wielded attacks at −4, with no extra attack', () => {
    const turn = attack('dual wield Kunai', 14);
    expect(turn.working('@Ryu/1')[0]).toMatch(/− 4 dual wield = 35$/);
    expect(outcomes(turn)).toEqual(['missed']);
  });

  test('leaves a Bleeding Wound on a critical hit, whose numbers the moderator gives', () => {
    expect(attack('Kunai', 19).questions).toEqual([]);
    const [question] = attack('Kunai', 20).questions;
    expect(question!.text).toContain('Bleeding Wound');
    const rulings = [{ ...question!.offers[0]!.fixed, hpPerTurn: 5, turns: 1 }];
    const turns = duel([
      { orders: { Ryu: 'Kunai' }, dice: { 'Ryu/1': { attack: 20 }, 'Ryu/damage': { hp: 10 } }, rulings },
      {},
      {},
    ]);
    expect(turns.map(({ state }) => state.fighters['@Bose']!.hp)).toEqual([190, 185, 185]);
  });
});

test('a weapon used in a way it does not allow is used its own way, with a warning', () => {
  const turn = attack('throw Katana dual wield', 11);
  expect(lane(turn, 'Ryu').cards[0]!.detail).toBe('36 vs 36');
  expect(warnings(turn)).toEqual([
    'Katana is only used in melee, so Ryu uses it that way.',
    'Katana cannot be dual wielded, so Ryu uses one.',
  ]);
});

test('a weapon that is not on the sheet is a warning, but bare hands never are', () => {
  const turn = oneTurn({ orders: { Ryu: 'Shuriken, punch' } }, { ryu: { weapons: ['Kunai'] } });
  expect(warnings(turn)).toEqual(["Shuriken is not on Ryu's sheet."]);
});

test('before the roll an attack shows its exact odds', () => {
  expect(attack('Kunai', 1).plan.reports.find(({ id }) => id === '@Ryu/1')!.odds).toEqual([
    { label: 'Hits Bose', text: '50%' },
    { label: 'Critical hit', text: '5%' },
    { label: 'Damage on a hit', text: '7–15' },
    { label: 'Expected damage', text: '5.5' },
  ]);
});
