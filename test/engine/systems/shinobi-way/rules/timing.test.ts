import { expect, test } from 'vitest';
import { fight, hits, jutsu, misses, times } from '../fight.ts';

const TABLE = {
  taijutsu: [10, 15, 20, 25, 30, 35, 40],
  puppet: [10, 15, 20, 25, 30, 35, 40],
  ninjutsu: [15, 23, 30, 38, 45, 53, 60],
  genjutsu: [15, 23, 30, 38, 45, 53, 60],
};

test.each(Object.entries(TABLE))('%s takes its speed from its rank', (discipline, speeds) => {
  const tickAt = (rank) => {
    const catalog = [jutsu('Probe', { discipline, rank, damage: 1 })];
    const Joe = { equipped: ['Heron', 'Spear'], abilities: ['One-Handed Seals'] };
    return fight({ catalog, Joe }, { Joe: 'Probe on Mike', dice: misses('Joe/1') }).record.actions[0].tick;
  };
  expect([...'EDCBASX'].map(tickAt)).toEqual(speeds);
});

test('a jutsu may have a speed of its own', () => {
  expect(fight({}, { Joe: 'Palm Spark on Mike' }).ticks('Joe')).toEqual([15]);
});

test('speeds of 38, 15, 25 and 35 resolve at 38, 53, 78 and 113', () => {
  const round = fight(
    {},
    { Joe: ['Mystic Fireball on Mike', 'Clone Jutsu', 'Lion Combo on Mike', 'Falling Star Heel on Mike'] },
  );
  expect(round.ticks('Joe')).toEqual([38, 53, 78, 113]);
});

test("everyone's actions go on one ascending timeline", () => {
  const round = fight({}, { Joe: ['Rest', 'Rest'], Mike: ['Defend', 'Pass', 'Pass'] });
  expect(round.lines.join('\n').match(/^\[\d+\] \w+/gm)).toEqual([
    '[10] Mike',
    '[25] Joe',
    '[25] Mike',
    '[40] Mike',
    '[50] Joe',
  ]);
});

test('a fifth action is dropped, with a warning', () => {
  const round = fight({}, { Joe: times(5, 'Rest') });
  expect(round.ticks('Joe')).toEqual([25, 50, 75, 100]);
  expect(round.warned).toEqual(["Joe's action 5, Rest, is dropped: a fighter has 4 actions a round."]);
});

test('a round has no last tick', () => {
  const catalog = [jutsu('Long Chant', { speed: 900, effects: [{ heal: 1 }] })];
  expect(fight({ catalog }, { Joe: times(2, 'Long Chant') }).ticks('Joe')).toEqual([900, 1_800]);
});

test('the clock starts again each round, and unused actions are not saved', () => {
  expect(fight({}, { Joe: 'Rest' }, { Joe: times(5, 'Defend') }).ticks('Joe')).toEqual([10, 20, 30, 40]);
});

test('a fighter cannot wait to land two actions together', () => {
  const round = fight({}, { Joe: { actions: [{ do: 'defend' }, { do: 'rest', together: true }] } });
  expect(round.ticks('Joe')).toEqual([10, 35]);
});

test('small actions take 15, and a Basic Strike is E-rank taijutsu for the damage of the weapon', () => {
  const round = fight(
    { Joe: { rank: 'E', carried: ['Spear', 'Bandages'] } },
    { Joe: ['Equip Spear', 'Basic Strike on Mike', 'Stow Spear', 'Bandages'], dice: hits('Joe/2') },
  );
  expect(round.ticks('Joe')).toEqual([15, 25, 40, 55]);
  expect([round.hp('Mike'), round.sp('Joe')]).toEqual([6_000 - 180, 70 - 15]);
});
