import { expect, test } from 'vitest';
import { fight, jutsu, rounds, times } from '../fight.ts';

const COMBO = 'Lion Combo on Mike';
const tired = (sp, more = {}) => ({ Joe: { rank: 'B', start: { sp } }, ...more });
const RANKS = [...'EDCBASX'];

test.each([
  ['E', [15]],
  ['D', [12, 15]],
  ['C', [9, 12, 15]],
  ['B', [6, 9, 12, 15]],
  ['A', [3, 6, 9, 12, 15]],
  ['S', [0, 3, 6, 9, 12, 15]],
  ['X', [0, 0, 3, 6, 9, 12, 30]],
])('a ninja of rank %s pays %j, and cannot use higher taijutsu', (ninja, costs) => {
  const price = (rank) => {
    const catalog = [jutsu('Probe', { discipline: 'taijutsu', rank, unarmed: true, multiplier: 1 })];
    const round = fight({ catalog, Joe: { rank: ninja } }, { Joe: 'Probe on Mike' });
    return round.outcomes('Joe')[0] === 'fizzled' ? [] : [70 - round.sp('Joe')];
  };
  expect(RANKS.flatMap(price)).toEqual(costs);
});

test('an ability varies the cost, which is flat points whatever the size of the pool', () => {
  expect(
    fight({ Joe: { rank: 'B', abilities: ['Deep Lungs'], points: { sp: 15 } } }, { Joe: COMBO }).sp('Joe'),
  ).toBe(145 - 13);
});

test('the action that crosses 0 resolves at full strength, and each slot after it is a Rest', () => {
  const round = fight(tired(1), { Joe: times(4, COMBO), dice: { 'Joe/1': { attack: 11, defence: 10 } } });
  expect(round.outcomes('Joe')[0]).toBe('hit');
  expect([round.actions('Joe'), round.sp('Joe')]).toEqual([
    ['Lion Combo', 'Rest', 'Rest', 'Rest'],
    1 - 15 + 30,
  ]);
  expect(round.warned).toContain('Joe will be Exhausted, at -14 SP.');
  expect(round.warned).toContain('Joe will be Exhausted, so Lion Combo becomes a Rest.');
});

test('exactly 0 exhausts, exactly 10 recovers, and later orders then go ahead', () => {
  const round = fight(tired(15), { Joe: [COMBO, 'Defend', 'Pass'] });
  expect([round.actions('Joe'), round.ticks('Joe')]).toEqual([
    ['Lion Combo', 'Rest', 'Pass'],
    [25, 50, 65],
  ]);
});

test('slots left empty are Rests too, until the fighter recovers', () => {
  const round = fight(tired(-5), {});
  expect([round.ticks('Joe'), round.sp('Joe'), round.statuses('Joe')]).toEqual([[25, 50], 15, []]);
});

test('7 SP is Exhausted on the way up, but not on the way down', () => {
  const first = (exhausted) =>
    fight({ Joe: { start: { sp: 7, exhausted } } }, { Joe: 'Pass' }).actions('Joe')[0];
  expect([first(true), first(false)]).toEqual(['Rest', 'Pass']);
});

test.each([
  [{}, 5],
  [{ stamina: { exhaustion: -8 } }, 8],
])('under %j, Exhaustion takes %i off a dodge, once', (rules, penalty) => {
  const outcome = (defence) =>
    fight(tired(-50, { rules }), {
      Mike: 'Shin Kick on Joe',
      dice: { 'Mike/1': { attack: 10, defence } },
    }).outcomes('Mike')[0];
  expect([outcome(9 + penalty), outcome(10 + penalty)]).toEqual(['hit', 'dodged']);
});

test('Exhaustion that begins or ends on a tick does not change the rolls of that tick', () => {
  const against = (sp, attack) =>
    fight(tired(sp), {
      Joe: sp > 0 ? COMBO : 'Rest',
      Mike: 'Lion Combo on Joe',
      dice: { 'Mike/1': { attack, defence: 10 } },
    }).outcomes('Mike');
  expect([against(5, 10), against(0, 6)]).toEqual([['dodged'], ['hit']]);
});

test('a Rest gives 10 SP at speed 25, up to the most, and nothing comes back by itself', () => {
  expect(rounds(tired(55), {}, { Joe: 'Rest' }, { Joe: 'Rest' }).map((round) => round.sp('Joe'))).toEqual([
    55, 65, 70,
  ]);
});

test('a forum can set what a Rest gives and takes', () => {
  const round = fight(tired(20, { rules: { stamina: { rest: 25, restSpeed: 40 } } }), { Joe: 'Rest' });
  expect([round.sp('Joe'), round.ticks('Joe')]).toEqual([45, [40]]);
});

test("a teammate's item restores stamina", () => {
  const round = fight(tired(-15, { Aya: { carried: ['Soldier Pill'] } }), { Aya: 'Soldier Pill on Joe' });
  expect([round.sp('Joe'), round.statuses('Joe')]).toEqual([25, []]);
});
