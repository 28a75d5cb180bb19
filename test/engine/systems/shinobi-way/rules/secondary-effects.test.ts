import { expect, test } from 'vitest';
import { fight, jutsu } from '../fight.ts';

const gust = (rolls, cast = {}) =>
  fight(cast, { Joe: 'Grit Gust on Mike', dice: { 'Joe/1': { attack: 15, defence: 5, ...rolls } } });
const BLIND = ['Blind, ends after round 2'];

test('a difficulty of +12 for 31 beats a save of +6 for 25', () => {
  const round = gust(
    { effect: 19, resist: 19 },
    { Joe: { points: { effectDifficulty: 12 } }, Mike: { points: { effectSave: 6 } } },
  );
  expect(round.thread).toContain('31 vs 25');
  expect(round.statuses('Mike')).toEqual(BLIND);
});

test('a tie on the effect roll goes to the defender', () => {
  expect(gust({ effect: 10, resist: 10 }).statuses('Mike')).toEqual([]);
});

test('a miss rolls no effect', () => {
  expect(gust({ attack: 2 }).rolls).toHaveLength(2);
});

test('a crit lands its effect with no roll', () => {
  const round = gust({ attack: 20 }, { Mike: { points: { effectSave: 15 } } });
  expect([round.rolls.length, round.statuses('Mike')]).toEqual([2, BLIND]);
});

test('a 20 on an effect roll is neither a crit nor a counter', () => {
  const overcome = gust({ effect: 10, resist: 20 }, { Joe: { points: { effectDifficulty: 15 } } });
  expect([overcome.statuses('Mike'), overcome.hp('Joe')]).toEqual([BLIND, 6_000]);
  expect(gust({ effect: 20, resist: 10 }, { Mike: { points: { effectSave: 15 } } }).statuses('Mike')).toEqual(
    [],
  );
});

test('a mental effect is Genjutsu Difficulty against Genjutsu Save', () => {
  const catalog = [jutsu('Glare', { effects: [{ apply: 'Fear', save: 'mental' }] })];
  const cast = {
    catalog,
    Joe: { points: { genjutsuDifficulty: 5 } },
    Mike: { points: { genjutsuSave: 2, effectSave: 15 } },
  };
  const against = (resist) =>
    fight(cast, {
      Joe: 'Glare on Mike',
      dice: { 'Joe/1': { attack: 15, defence: 5, effect: 10, resist } },
    }).statuses('Mike').length;
  expect([against(12), against(13)]).toEqual([1, 0]);
});
