import { expect, test } from 'vitest';
import { countered, fight, hits } from '../fight.ts';

const TWO = { equipped: ['Spear', 'Kunai'] };
const jab = (cast, attack = 15) =>
  fight(cast, { Joe: 'Jab on Mike', dice: { 'Joe/1': { attack, defence: 10 } } });

test('a further weapon adds half its damage, 3 ticks and −2 to hit', () => {
  expect([jab({ Joe: TWO }, 13).damage('Joe'), jab({ Joe: TWO }).ticks('Joe')]).toEqual([[270], [18]]);
  expect(jab({ Joe: TWO }, 12).outcomes('Joe')).toEqual(['dodged']);
});

test('a third needs an ability', () => {
  const third = (abilities) =>
    fight(
      { Joe: { ...TWO, carried: ['Katana'], abilities } },
      { Joe: ['Equip Katana', 'Jab on Mike'], dice: hits('Joe/2') },
    );
  expect([
    third([]).outcomes('Joe')[0],
    third(['Third Blade']).damage('Joe'),
    third(['Third Blade']).ticks('Joe'),
  ]).toEqual(['fizzled', [0, 366], [15, 36]]);
});

test('a counter uses the main weapon alone', () => {
  expect(fight({ Mike: TWO }, { Joe: 'Shin Kick on Mike', dice: countered('Joe/1') }).hp('Joe')).toBe(5_640);
});

test('with the chapter off, only the main weapon counts', () => {
  const round = jab({ Joe: TWO, rules: { houseRules: { wielding: { enabled: false } } } }, 11);
  expect([round.damage('Joe'), round.ticks('Joe')]).toEqual([[216], [15]]);
});
