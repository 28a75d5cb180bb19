import { expect, test } from 'vitest';
import { fight, hits, rounds, SPEAR, times } from '../fight.ts';

const MAKE = { Joe: 'Clone Jutsu' };
const kick = (pick, more = {}) => ({
  Mike: 'Shin Kick on Joe',
  dice: { 'Mike/1': { pick, attack: 15, defence: 5 } },
  ...more,
});
const clones = (round) => round.state.bodies.filter(({ kind }) => kind.endsWith('clone')).length;

test('a fighter has three at most', () => {
  expect(clones(fight({}, { Joe: times(3, 'Clone Jutsu') }))).toBe(3);
});

test('a single-target attack picks among them all by a die, and any hit ends a clone', () => {
  const [real, fake] = [1, 2].map((pick) => fight({}, { Joe: 'Solid Clone' }, kick(pick)));
  expect([real.hp('Joe'), clones(real), fake.hp('Joe'), clones(fake)]).toEqual([5_940, 2, 6_000, 1]);
  expect(real.rolls[0]).toMatchObject({ min: 1, max: 3 });
});

test('an area attack meets them all', () => {
  const round = fight(
    { Mike: SPEAR },
    { Joe: 'Solid Clone' },
    { Mike: 'Sweeping Arc', dice: hits('Mike/1') },
  );
  expect([round.hp('Joe'), clones(round)]).toEqual([5_766, 0]);
});

test('an illusory clone cannot act', () => {
  expect(fight({}, MAKE, { Joe: 'Clone 1 uses Shin Kick on Mike' }).outcomes("Joe's clone 1")).toEqual([
    'fizzled',
  ]);
});

test("a solid clone acts on its own clock from when it appears, with its owner's pools, for half damage", () => {
  const round = fight(
    {},
    {
      Joe: ['Solid Clone', 'Clone 1 uses Water Bullet on Mike', 'Water Bullet on Mike'],
      dice: hits('Joe/2', 'Joe/3'),
    },
  );
  expect([round.ticks("Joe's clone 1"), round.ticks('Joe')]).toEqual([[68], [38, 68]]);
  expect([round.hp('Mike'), round.cp('Joe')]).toEqual([6_000 - 140 - 280, 1_000 - 150 - 200]);
});

test('a clone has the buffs held when it was made, and gains no more', () => {
  const dealt = (...Joe) =>
    fight({}, { Joe }, { Joe: 'Clone 1 uses Shin Kick on Mike', dice: hits('Joe/1') }).damage(
      "Joe's clone 1",
    );
  expect([dealt('Take Tiger Stance', 'Solid Clone'), dealt('Solid Clone', 'Take Tiger Stance')]).toEqual([
    [36],
    [30],
  ]);
});

test("a clone's copy of a Burn does not tick", () => {
  const round = fight({ Joe: { start: { statuses: [{ name: 'Burn' }] } } }, MAKE);
  expect(round.lines.filter((line) => line.includes('Burn'))).toEqual(['[End] Burn: Joe loses 10 HP.']);
});

test('a Search marks the real one until new clones are made', () => {
  const found = {
    Joe: 'Solid Clone',
    Mike: ['Rest', 'Search'],
    dice: { 'Mike/2': { effect: 5, resist: 15 } },
  };
  const picks = (...turns) =>
    fight({}, found, ...turns, { Mike: 'Shin Kick on Joe' }).rolls.some(({ address }) =>
      address.endsWith('/pick'),
    );
  expect([picks(), picks(MAKE)]).toEqual([false, true]);
});

test('an ability sees through them', () => {
  expect(
    fight({ Mike: { abilities: ['Keen Nose'] } }, MAKE, { Mike: 'Shin Kick on Joe', dice: hits('Mike/1') })
      .rolls,
  ).toHaveLength(2);
});

test("they go at their duration's end, when dismissed, and with their owner", () => {
  expect(rounds({}, MAKE, {}).map(clones)).toEqual([2, 0]);
  expect(clones(fight({}, { Joe: ['Clone Jutsu', 'Dismiss Clone Jutsu'] }))).toBe(0);
  expect(clones(fight({ Joe: { start: { hp: 1 } }, Aya: {} }, { Joe: 'Solid Clone' }, kick(1)))).toBe(0);
});

test('with the chapter off, the moderator is asked', () => {
  const round = fight({ rules: { houseRules: { clones: { enabled: false } } } }, MAKE);
  expect([clones(round), round.questions.length]).toEqual([0, 1]);
});
