import { expect, test } from 'vitest';
import { crits, fight, hits, jutsu, lands, SPEAR } from '../fight.ts';

const VEST = { equipped: ['Plate Vest'] };
const buff = (name, stat, add) => ({ kind: 'ability', name, modifiers: [{ stat, add }] });
const dealt = (cast, name) =>
  fight(cast, { Joe: `${name} on Mike`, dice: hits('Joe/1') }).record.actions[0].damage;

test('180 × 2.9 with +5% against 25% armor is 417', () => {
  expect(dealt({ Joe: { ...SPEAR, abilities: ['Spear Drill'] }, Mike: VEST }, 'Thrust')).toBe(417);
});

test('buffs and debuffs add: +20% and −15% is +5%', () => {
  const catalog = [buff('Up', 'ninjutsuDamage', 20), buff('Down', 'ninjutsuDamage', -15)];
  expect(dealt({ catalog, Joe: { abilities: ['Up', 'Down'] } }, 'Water Bullet')).toBe(294);
});

test('a buff serves only its own discipline', () => {
  expect(dealt({ Joe: { abilities: ['Spear Drill'] } }, 'Water Bullet')).toBe(280);
});

test.each([
  ['Water Bullet', 210],
  ['Scissor Blades', 300],
  ['Pinprick', 60],
])('against 25%% armor, %s deals %i', (name, damage) => {
  expect(dealt({ Joe: { equipped: ['Heron'] }, Mike: VEST }, name)).toBe(damage);
});

test.each([
  [180, 1.4, 252],
  [100, 2.3, 230],
])('%i × %f is exactly %i', (damage, multiplier, expected) => {
  const catalog = [
    { kind: 'weapon', name: 'Pole', damage },
    jutsu('Swing', { discipline: 'taijutsu', multiplier }),
  ];
  expect(dealt({ catalog, Joe: { equipped: ['Pole'] } }, 'Swing')).toBe(expected);
});

test('pieces of armor add', () => {
  expect(dealt({ Mike: { equipped: ['Village Vest', 'Village Bracers'] } }, 'Water Bullet')).toBe(224);
});

test('armor that is only carried does nothing', () => {
  expect(dealt({ Mike: { carried: ['Plate Vest'] } }, 'Water Bullet')).toBe(280);
});

test('damage never drops below 0, and a hit for 0 still rolls its effect', () => {
  const catalog = [{ kind: 'armor', name: 'Fortress', rating: 140 }];
  const round = fight(
    { catalog, Mike: { equipped: ['Fortress'] } },
    { Joe: 'Grit Gust on Mike', dice: lands('Joe/1') },
  );
  expect([round.hp('Mike'), round.statuses('Mike')]).toEqual([6_000, ['Blind, ends after round 2']]);
});

test("a forum's own formula replaces the default", () => {
  const rules = { attacks: { taijutsu: 'base * (100 + buffs) / 100 * (100 - armor) / 100' } };
  expect(dealt({ rules, Joe: { ...SPEAR, abilities: ['Spear Drill'] }, Mike: VEST }, 'Thrust')).toBe(411);
});

test('a heal needs no roll, stops at the most HP and sets off no conditional', () => {
  const round = fight(
    { Joe: { start: { hp: 5_900 } }, Aya: {} },
    { Aya: 'Mend on Joe', Joe: 'If targeted by ninjutsu, use Bodyswitch' },
  );
  expect([round.rolls, round.hp('Joe'), round.cp('Joe')]).toEqual([[], 6_000, 1_000]);
});

test('a heal does not revive', () => {
  const round = fight(
    { Joe: { start: { hp: 0 } }, Aya: {} },
    { Aya: { actions: [{ do: 'use', entry: 'Mend', target: '@Joe' }] } },
  );
  expect([round.hp('Joe'), round.outcomes('Aya')]).toEqual([0, ['fizzled']]);
});

test('at exactly 0 HP a fighter is knocked out, and later actions cost nothing', () => {
  const round = fight(
    { Mike: { start: { hp: 280 } }, Rin: {} },
    { Joe: 'Water Bullet on Mike', Mike: 'Mystic Fireball on Joe', dice: hits('Joe/1') },
  );
  expect([round.out('Mike'), round.outcomes('Mike'), round.cp('Mike')]).toEqual(['KO', [], 1_000]);
});

test('a rulebook may give a crit a multiplier with a fraction, which is exact: 180 × 1.4 is 252', () => {
  const cast = { rules: { attacks: { critTimes: 1.4 } }, catalog: [jutsu('Dart', { damage: 180 })] };
  expect(fight(cast, { Joe: 'Dart on Mike', dice: crits('Joe/1') }).damage('Joe')).toEqual([252]);
});
