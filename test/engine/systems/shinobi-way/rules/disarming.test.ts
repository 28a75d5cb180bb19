import { expect, test } from 'vitest';
import { fight, hits, lands, misses, SPEAR } from '../fight.ts';

const ORDERS = ['Jab on Mike', 'Jab on Mike', 'Shin Kick on Mike', 'Rest'];
const SNAP = { Mike: 'Wrist Snap on Joe', dice: { ...lands('Mike/1'), ...misses('Joe/1') } };

test('with the free conditional, picking up goes next, timed from the disarm, and pushes out the last action', () => {
  const round = fight({ Joe: SPEAR }, { ...SNAP, Joe: [...ORDERS, 'If disarmed, pick up my weapon'] });
  expect(round.actions('Joe')).toEqual(['Jab', 'Pick Up Spear', 'Jab', 'Shin Kick']);
  expect([round.ticks('Joe'), round.gear('Joe'), round.statuses('Joe')]).toEqual([
    [15, 35, 50, 60],
    ['Spear'],
    [],
  ]);
});

test('the free conditionals do not count against the two', () => {
  const Joe = [
    'If disarmed, pick up my weapon',
    'If my bag is dropped, pick it up',
    'If hit by ninjutsu, use Bodyswitch',
    'If aware of a genjutsu, use Cancel',
  ];
  expect(fight({ Joe: SPEAR }, { Joe }).warned).toEqual([]);
});

test('without it, every remaining action is lost', () => {
  const round = fight({ Joe: SPEAR }, { ...SNAP, Joe: ORDERS });
  expect([round.actions('Joe'), round.gear('Joe'), round.statuses('Joe')]).toEqual([
    ['Jab'],
    ['Spear (dropped)'],
    ['Disarmed'],
  ]);
});

test('the lenient rule loses only the actions that need the weapon', () => {
  const rules = { timing: { undeclaredPickUp: 'lose-weapon-actions' } };
  const round = fight(
    { rules, Joe: SPEAR },
    { ...SNAP, Joe: ORDERS, dice: { ...SNAP.dice, ...hits('Joe/3') } },
  );
  expect(round.outcomes('Joe')).toEqual(['dodged', 'fizzled', 'hit', 'done']);
});

test('the weapon can be picked up by an order in a later round', () => {
  const round = fight(
    { Joe: SPEAR },
    { ...SNAP, dice: lands('Mike/1') },
    { Joe: ['Pick Up Spear', 'Jab on Mike'], dice: hits('Joe/2') },
  );
  expect([round.ticks('Joe'), round.damage('Joe')]).toEqual([
    [15, 30],
    [0, 216],
  ]);
});

test('someone with a second weapon in hand fights on with it', () => {
  const round = fight(
    { Joe: { equipped: ['Spear', 'Kunai'] } },
    { Mike: SNAP.Mike, Joe: ['Rest', 'Jab on Mike'], dice: { ...lands('Mike/1'), ...hits('Joe/2') } },
  );
  expect([round.damage('Joe'), round.statuses('Joe')]).toEqual([[0, 108], []]);
});
