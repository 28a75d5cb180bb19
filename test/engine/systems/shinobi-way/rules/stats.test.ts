import { expect, test } from 'vitest';
import { fight, hits } from '../fight.ts';

test('a fighter starts with 1,000 HP, 1,000 CP and 70 SP', () => {
  const round = fight({ Joe: { points: { hp: 0 } } }, {});
  expect([round.hp('Joe'), round.cp('Joe'), round.sp('Joe')]).toEqual([1_000, 1_000, 70]);
});

test('15 points give 8,500 HP, 4,750 CP and 145 SP', () => {
  const round = fight({ Joe: { points: { hp: 15, cp: 15, sp: 15 } } }, {});
  expect([round.hp('Joe'), round.cp('Joe'), round.sp('Joe')]).toEqual([8_500, 4_750, 145]);
});

test('a buff takes a stat past 15', () => {
  const round = fight(
    { Joe: { points: { taijutsuAccuracy: 15 } } },
    { Joe: ['Steady Breath', 'Shin Kick on Mike'], dice: { 'Joe/2': { attack: 1, defence: 18 } } },
  );
  expect(round.outcomes('Joe')).toEqual(['done', 'hit']);
});

test.each([
  ['Power Punch', 'taijutsuAccuracy', 'taijutsuDodge'],
  ['String Lash', 'puppetAccuracy', 'puppetDodge'],
  ['Ember Flick', 'ninjutsuAccuracy', 'ninjutsuDodge'],
  ['Pinprick', 'genjutsuDifficulty', 'genjutsuSave'],
])('%s is rolled as %s against %s', (name, accuracy, dodge) => {
  const outcome = (defence) =>
    fight(
      { Joe: { equipped: ['Heron'], points: { [accuracy]: 7 } }, Mike: { points: { [dodge]: 4 } } },
      { Joe: `${name} on Mike`, dice: { 'Joe/1': { attack: 10, defence } } },
    ).record.actions[0].outcome;
  expect([outcome(12), outcome(13)]).toEqual(['hit', 'dodged']);
});

test('taijutsu and puppets cost stamina, and ninjutsu and genjutsu cost chakra', () => {
  const round = fight(
    { Joe: { rank: 'B', equipped: ['Heron'] } },
    {
      Joe: ['Power Punch on Mike', 'String Lash on Mike', 'Water Bullet on Mike', 'Pinprick on Mike'],
      dice: hits('Joe/1', 'Joe/2', 'Joe/3', 'Joe/4'),
    },
  );
  expect([round.sp('Joe'), round.cp('Joe')]).toEqual([70 - 9 - 6, 1_000 - 100 - 25]);
});
