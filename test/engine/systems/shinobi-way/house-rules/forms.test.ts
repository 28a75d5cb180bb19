import { expect, test } from 'vitest';
import { fight, hits } from '../fight.ts';

const SHROUD = { Joe: 'Release the Shroud' };

test("a form gives its modifiers, and its upkeep is paid at each round's end", () => {
  const round = fight({}, SHROUD, { Joe: 'Water Bullet on Mike', dice: hits('Joe/1') });
  expect([round.ticks('Joe'), round.damage('Joe')]).toEqual([[27], [364]]);
  expect([round.cp('Joe'), round.hp('Joe')]).toEqual([1_000 - 400 - 100 - 300, 5_800]);
});

test('when the upkeep cannot be paid it ends, and leaves its status for the next round', () => {
  const round = fight({ Joe: { start: { cp: 549 } } }, SHROUD);
  expect([round.cp('Joe'), round.hp('Joe'), round.statuses('Joe')]).toEqual([
    149,
    6_000,
    ['Worn Out, ends after round 2'],
  ]);
});

test('upkeep never knocks out', () => {
  expect(fight({ Joe: { start: { hp: 100 } } }, SHROUD).hp('Joe')).toBe(100);
});

test('a second form ends the first', () => {
  expect(fight({}, { Joe: ['Take Tiger Stance', 'Release the Shroud'] }).statuses('Joe')).toEqual([
    'Chakra Shroud (haste −3)',
  ]);
});

test('it can be dismissed', () => {
  const round = fight({}, { Joe: ['Take Tiger Stance', 'Dismiss Tiger Stance'] });
  expect([round.statuses('Joe'), round.sp('Joe')]).toEqual([[], 67]);
});

test('with the chapter off, the moderator is asked', () => {
  const round = fight({ rules: { houseRules: { forms: { enabled: false } } } }, SHROUD);
  expect([round.statuses('Joe'), round.questions.length]).toEqual([[], 1]);
});
