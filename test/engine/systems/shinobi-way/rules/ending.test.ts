import { expect, test } from 'vitest';
import { fight, hits } from '../fight.ts';

const FRAIL = { start: { hp: 1 } };
const KICK = { Joe: ['Shin Kick on Mike', 'Rest'], dice: hits('Joe/1') };
const TRUCE = 'Offer a truce';

test('with two sides, the battle ends the moment that one is down', () => {
  const round = fight({ Mike: FRAIL }, KICK);
  expect([round.actions('Joe'), round.verdict?.winner]).toEqual([['Shin Kick'], 'Leaf']);
});

test('with three, it goes on and a truce is offered', () => {
  const round = fight({ Mike: FRAIL, Kaz: {} }, KICK);
  expect([round.actions('Joe'), round.verdict]).toEqual([['Shin Kick', 'Rest'], null]);
  expect(round.thread).toContain('Sand is out. Leaf and Mist may agree on a truce.');
});

test('a truce needs everyone, at any time, and then nobody acts', () => {
  const round = fight({ Kaz: {} }, { Joe: [TRUCE, 'Shin Kick on Mike'], Mike: TRUCE, Kaz: TRUCE });
  expect([round.verdict, round.record.actions]).toEqual([
    { winner: null, text: 'Everyone agrees to a truce.' },
    [],
  ]);
  expect(fight({ Kaz: {} }, { Joe: TRUCE, Mike: TRUCE }).verdict).toBeNull();
});

test('those who are knocked out or have fled do not vote', () => {
  const round = fight(
    { Aya: { start: { hp: 0 } }, Rin: { start: { flees: 7 } } },
    { Rin: 'Flee' },
    { Joe: TRUCE, Mike: TRUCE },
  );
  expect(round.verdict).toMatchObject({ winner: null });
});

test('a surrender needs the whole side, and no acceptance', () => {
  expect(fight({ Rin: {} }, { Mike: 'Surrender' }).out('Mike')).toBeNull();
  expect(fight({ Rin: {} }, { Mike: 'Surrender', Rin: 'Surrender' }).verdict?.winner).toBe('Leaf');
});

test('a side is out when each member is knocked out or has fled', () => {
  expect(fight({ Mike: FRAIL, Rin: { start: { flees: 7 } } }, { ...KICK, Rin: 'Flee' }).verdict?.winner).toBe(
    'Leaf',
  );
});

test('when everyone escapes on one tick it is a draw', () => {
  const nearly = { start: { flees: 7 } };
  expect(fight({ Joe: nearly, Mike: nearly }, { Joe: 'Flee', Mike: 'Flee' }).verdict).toMatchObject({
    winner: null,
  });
});
