import { expect, test } from 'vitest';
import { applyEdit } from '../../../../../src/engine/battle/apply-edit.ts';
import { workOut } from '../../../../../src/engine/battle/outcome.ts';
import { enterRound, openScript } from '../../../../../src/engine/battle/script.ts';
import { advance } from '../../../../../src/engine/battle/seal.ts';
import { lineText } from '../../../../../src/engine/post/write.ts';
import { hits, scriptOf, times } from '../fight.ts';

function rolled(cast, turn) {
  const opened = openScript({ ...scriptOf(cast, turn), system: 'shinobi-way' }, 'seed');
  const edit = (battle, change, diceSeen = true) =>
    applyEdit(battle, change, { library: opened.library, diceSeen }).battle;
  return {
    edit,
    battle: edit(enterRound(opened.battle, opened.rounds[0], opened.library), { type: 'roll' }, false),
  };
}
const hpOf = (battle, name) => workOut(battle).step.record.fighters[name]['hp'];

test('working a round out again ticks a Burn once, and leaves the battle as it was', () => {
  const { battle } = rolled({ Joe: { start: { statuses: [{ name: 'Burn', amount: 30, until: 1 }] } } }, {});
  const before = structuredClone(battle);
  expect([1, 2, 3].map(() => hpOf(battle, 'Joe'))).toEqual([5_970, 5_970, 5_970]);
  expect(battle).toEqual(before);
});

test('a replaced die is disclosed, and what follows is worked out on the same dice', () => {
  const { battle, edit } = rolled({}, { Joe: times(2, 'Shin Kick on Mike'), dice: hits('Joe/1', 'Joe/2') });
  const ruled = edit(battle, { type: 'rule-on-die', address: '@Joe/1/attack', value: 20, reason: 'Misread' });
  expect(hpOf(ruled, 'Mike')).toBe(6_000 - 120 - 60);
  expect(lineText(workOut(ruled).step.truth.events.at(-1).line)).toBe(
    "Ruling: Joe's attack die for Shin Kick is changed from 15 to 20. Reason: Misread",
  );
});

test('a combatant added in a later round joins with full pools, and the others keep theirs', () => {
  const { battle, edit } = rolled({}, { Joe: 'Shin Kick on Mike', dice: hits('Joe/1') });
  const joined = edit(
    advance(battle, workOut(battle)),
    { type: 'set-sheet', fighter: null, sheet: { name: 'Kaz', team: 'Mist', rank: 'C' } },
    false,
  );
  expect([hpOf(joined, 'Kaz'), hpOf(joined, 'Mike')]).toEqual([1_000, 5_940]);
});

test('editing how a fighter entered, once a round has been played, is warned of', () => {
  const { battle, edit } = rolled({}, {});
  const sheet = { name: 'Joe', team: 'Leaf', rank: 'X', points: { hp: 10 }, start: { hp: 5 } };
  const edited = edit(advance(battle, workOut(battle)), { type: 'set-sheet', fighter: '@Joe', sheet }, false);
  expect(hpOf(edited, 'Joe')).toBe(6_000);
  expect(workOut(edited).step.warnings).toMatchObject([
    { text: expect.stringContaining('this edit changes nothing') },
  ]);
});
