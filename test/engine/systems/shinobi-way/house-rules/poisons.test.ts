import { expect, test } from 'vitest';
import { fight, hits, lands, misses, rounds, SPEAR } from '../fight.ts';

const POISONER = { ...SPEAR, carried: ['Viper Oil'] };
const JAB = 'Jab on Mike';
const poisoned = (...statuses) => ({ carried: ['Antidote'], equipped: ['Plate Vest'], start: { statuses } });

test('coating takes 15, uses the item up, and gives an effect roll on each of three hits', () => {
  const resisted = { attack: 15, defence: 5, effect: 5, resist: 15 };
  const [first, second] = rounds(
    { Joe: POISONER },
    { Joe: ['Viper Oil', JAB, JAB, JAB], dice: { 'Joe/2': resisted, ...misses('Joe/3'), 'Joe/4': resisted } },
    { Joe: [JAB, JAB], dice: { ...lands('Joe/1'), ...hits('Joe/2') } },
  );
  expect([first.ticks('Joe')[0], first.gear('Joe'), first.statuses('Mike')]).toEqual([15, ['Spear'], []]);
  expect([second.rolls.length, second.statuses('Mike')]).toEqual([6, ['Poisoned (50), ends after round 5']]);
});

test('coating needs a weapon', () => {
  expect(fight({ Joe: { carried: ['Viper Oil'] } }, { Joe: 'Viper Oil' }).outcomes('Joe')).toEqual([
    'fizzled',
  ]);
});

test('different poisons add, through armor', () => {
  expect(fight({ Mike: poisoned({ name: 'Poisoned' }, { name: 'Numbing Venom' }) }, {}).hp('Mike')).toBe(
    6_000 - 50 - 20,
  );
});

test('the same poison renews', () => {
  const round = fight(
    { Joe: POISONER, Mike: poisoned({ name: 'Poisoned', until: 1 }) },
    { Joe: ['Viper Oil', JAB], dice: lands('Joe/2') },
  );
  expect(round.statuses('Mike')).toEqual(['Poisoned (50), ends after round 4']);
});

test('an antidote ends a poison of its own rank or lower', () => {
  const left = (rank) =>
    fight({ Mike: poisoned({ name: 'Poisoned', rank }) }, { Mike: 'Antidote' }).hp('Mike');
  expect([left('B'), left('A')]).toEqual([6_000, 5_950]);
});

test.each(['Viper Oil', 'Venom Fang on Mike'])('with the chapter off, %s asks the moderator', (Joe) => {
  const cast = {
    Joe: { ...POISONER, equipped: ['Spear', 'Heron'] },
    rules: { houseRules: { poisons: { enabled: false } } },
  };
  expect(fight(cast, { Joe, dice: Joe === 'Viper Oil' ? {} : lands('Joe/1') }).questions).toHaveLength(1);
});
