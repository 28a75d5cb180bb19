import { expect, test } from 'vitest';
import { fight, hits, jutsu, lands, misses, rounds, times } from '../fight.ts';

const OFF = { houseRules: { binds: { enabled: false } } };
const SNARE = { Mike: 'Root Snare on Joe', Joe: times(4, 'Rest') };
const tries = (...won) =>
  Object.fromEntries(
    won.map((wins, index) => [`Joe/break${index + 1}`, { effect: wins ? 11 : 10, resist: 10 }]),
  );
const held = (name, from = 'Mike') => ({ start: { statuses: [{ name, from }] } });

test('a bind pauses the stack, which shifts by the time spent bound', () => {
  const round = fight({}, { ...SNARE, dice: { ...lands('Mike/1'), ...tries(false, false) } });
  expect(round.ticks('Joe')).toEqual([25, 95, 120, 145]);
});

test('a forum can have actions lost as they come due instead', () => {
  const round = fight({ rules: { ...OFF, timing: { binds: 'lose' } } }, { ...SNARE, dice: lands('Mike/1') });
  expect([round.ticks('Joe'), round.outcomes('Joe')]).toEqual([
    [25, 50, 75, 100],
    ['done', 'fizzled', 'fizzled', 'done'],
  ]);
});

test('a bind does not stop an action on its own tick', () => {
  const round = fight({ rules: OFF }, { ...SNARE, Joe: ['Mend', 'Pass'], dice: lands('Mike/1') });
  expect(round.ticks('Joe')).toEqual([30, 90]);
});

test('the victim tries to break free 20 ticks after it lands, with no order', () => {
  const round = fight({}, { ...SNARE, dice: { ...lands('Mike/1'), ...tries(true) } });
  expect(round.ticks('Joe')).toEqual([25, 70, 95, 120]);
});

test("after four failed tries the round's actions are lost", () => {
  const round = fight({ Joe: held('Bound') }, { Joe: 'Rest', dice: tries(false, false, false, false) });
  expect([round.rolls.length, round.actions('Joe'), round.warned]).toEqual([
    8,
    [],
    ["Joe's actions wait until Bound ends."],
  ]);
});

test('with the chapter off, nobody breaks free', () => {
  expect(fight({ rules: OFF, Joe: held('Bound') }, {}).rolls).toEqual([]);
});

test('someone bound still dodges, but makes no seals', () => {
  const turn = {
    Mike: times(2, 'Shin Kick on Joe'),
    Joe: 'If hit by any attack, use Barrier',
    dice: { ...misses('Mike/1'), ...hits('Mike/2') },
  };
  const round = fight({ rules: OFF, Joe: held('Bound') }, turn);
  expect([round.outcomes('Mike'), round.hp('Joe')]).toEqual([['dodged', 'hit'], 5_940]);
});

test.each([
  ['knocked out', 'Shin Kick on Mike', hits('Aya/1')],
  ['bound', 'Snare on Mike', hits('Aya/1')],
])('a maintained bind ends when the binder is %s', (_, Aya, dice) => {
  const catalog = [jutsu('Snare', { speed: 10, effects: [{ apply: 'Bound' }] })];
  const round = fight(
    { catalog, Joe: held('Held Fast'), Mike: { start: { hp: 1 } }, Aya: {}, Rin: {} },
    { Aya, Joe: 'Rest', dice },
  );
  expect(round.ticks('Joe')).toEqual([35]);
});

test('it does not outlive a binder who falls on the tick that it lands', () => {
  const turn = {
    Mike: 'Grappling Lock on Joe',
    Joe: ['Water Bullet on Mike', 'Rest'],
    dice: { ...lands('Mike/1'), ...hits('Joe/1') },
  };
  expect(fight({ Mike: { start: { hp: 1 } }, Rin: {} }, turn).ticks('Joe')).toEqual([30, 55]);
});

test('two who seize each other on one tick both let go', () => {
  const turn = {
    Mike: ['Grappling Lock on Joe', 'Rest'],
    Joe: ['Grappling Lock on Mike', 'Rest'],
    dice: lands('Mike/1', 'Joe/1'),
  };
  expect(['Joe', 'Mike'].map(fight({}, turn).ticks)).toEqual([
    [30, 55],
    [30, 55],
  ]);
});

test.each(['Stow Heron', 'Flee'])("a puppet's hold ends with its owner's %s", (order) => {
  const cast = { rules: { houseRules: { binds: { breakFreeTries: 0 } } }, Mike: { equipped: ['Heron'] } };
  const played = rounds(
    cast,
    { Mike: 'Coffin Clasp on Joe', dice: lands('Mike/1') },
    { Mike: order, Joe: 'Rest' },
  );
  expect(played[0].statuses('Joe')).toEqual(['Held Fast, ends after round 2']);
  expect(played[1].actions('Joe')).toEqual(['Rest']);
});
