import { expect, test } from 'vitest';
import { fight, hits, misses, rounds, SPEAR, times } from '../fight.ts';

const CAST = { Mike: { start: { hp: 1 } }, Rin: {} };
const after = (order, dice = {}) =>
  fight(CAST, { Joe: ['Shin Kick on Mike', order, 'Pass'], dice: { ...hits('Joe/1'), ...dice } });

test('an action whose target is gone takes its time and costs nothing', () => {
  const round = after('Water Bullet on Mike');
  expect([round.outcomes('Joe'), round.ticks('Joe'), round.cp('Joe'), round.hp('Rin')]).toEqual([
    ['hit', 'fizzled', 'done'],
    [10, 40, 55],
    1_000,
    6_000,
  ]);
});

test('a declared fallback takes its place', () => {
  expect(after('Water Bullet on Mike (fallback: Rin)', hits('Joe/2')).hp('Rin')).toBe(5_720);
});

test('an attack that names nobody goes to the only enemy, and with two it fizzles', () => {
  const Joe = { actions: [{ do: 'strike' }] };
  expect(fight({}, { Joe, dice: hits('Joe/1') }).hp('Mike')).toBe(5_950);
  expect(fight({ Rin: {} }, { Joe }).warned).toEqual(["Joe's Basic Strike will fizzle: it names no target."]);
});

test('any jutsu aimed at an enemy is an attack, damaging or not', () => {
  const round = fight(
    {},
    { Joe: 'Double Gravity on Mike', Mike: 'If hit by any attack, use Bodyswitch', dice: hits('Joe/1') },
  );
  expect([round.outcomes('Joe'), round.statuses('Mike')]).toEqual([
    ['cancelled'],
    ['Bodyswitch is ready in round 3'],
  ]);
});

test('a damaging jutsu aimed at a teammate is queried, and never lands', () => {
  expect(() => fight({ Aya: {} }, { Joe: 'Shin Kick on Aya' })).toThrow(/Aya/);
  expect(fight({ Aya: {} }, { Joe: { actions: [{ do: 'strike', target: '@Aya' }] } }).warned).toEqual([
    "Joe's Basic Strike will fizzle: it would hurt a teammate.",
  ]);
});

test('someone who sends no orders does nothing, still dodges and keeps no conditional', () => {
  const round = fight(
    {},
    { Mike: 'If hit by any attack, use Bodyswitch' },
    { Joe: times(2, 'Shin Kick on Mike'), dice: { ...misses('Joe/1'), ...hits('Joe/2') } },
  );
  expect([round.actions('Mike'), round.outcomes('Joe')]).toEqual([[], ['dodged', 'hit']]);
});

test('a jutsu sits out its cooldown, with a warning', () => {
  const turn = { Joe: 'Horizon Splitter on Mike' };
  const played = rounds({ Joe: SPEAR }, turn, turn, turn, turn);
  expect(played.map((round) => round.outcomes('Joe')[0] === 'fizzled')).toEqual([false, true, true, false]);
  expect(played[1].warned).toEqual(["Joe's Horizon Splitter will fizzle: it is on cooldown until round 4."]);
});

test('a jutsu that the sheet does not list goes ahead, with a warning', () => {
  const round = fight({ Joe: { jutsu: ['Mend'] } }, { Joe: 'Shin Kick on Mike', dice: hits('Joe/1') });
  expect([round.outcomes('Joe'), round.warned]).toEqual([['hit'], ["Joe's sheet does not list Shin Kick."]]);
});

test('a jutsu that works only on its user ignores a target', () => {
  const round = fight({}, { Joe: { actions: [{ do: 'use', entry: 'Take Tiger Stance', target: '@Mike' }] } });
  expect(['Joe', 'Mike'].map(round.statuses)).toEqual([['Tiger Stance'], []]);
});
