import { describe, expect, test } from 'vitest';
import { crits, fight, hits, rounds, times, type Turn } from '../fight.ts';

const HOUND = "Joe's Tracker Hound";
const BITE = 'Tracker Hound uses Quick Cut on Mike';
const PET = { pet: 'Tracker Hound' };
const OFF = { houseRules: { summons: { enabled: false } } };

test('a summon has two actions of its own, with its own stats, from the round after it appears', () => {
  const round = fight(
    {},
    { Joe: 'Call the Hound' },
    {
      Joe: [...times(4, 'Rest'), ...times(3, BITE)],
      dice: { 'Joe/5': { attack: 4, defence: 10 }, 'Joe/6': { attack: 3, defence: 10 } },
    },
  );
  expect([round.ticks(HOUND), round.damage(HOUND), round.ticks('Joe').length]).toEqual([
    [10, 20],
    [99, 0],
    4,
  ]);
  expect(round.warned).toEqual(["Joe's action 7, Quick Cut, is dropped: a summon has 2 actions a round."]);
});

test('it cannot act in the round it appears', () => {
  const actions = [
    { do: 'use', entry: 'Call the Hound' },
    { do: 'strike', by: '@Joe/Tracker Hound', target: '@Mike' },
  ];
  expect(fight({}, { Joe: { actions } }).outcomes(HOUND)).toEqual(['fizzled']);
});

test('a pet starts the battle out', () => {
  expect(fight({ Joe: PET }, { Joe: BITE, dice: hits('Joe/1') }).hp('Mike')).toBe(5_901);
});

test('a new summon sends the last away', () => {
  const round = fight({ Joe: PET }, { Joe: 'Call the Toad' });
  expect([round.out(HOUND), round.hp("Joe's Marsh Toad")]).toEqual(['Gone', 1_800]);
});

test('summoned again, it is whole', () => {
  const played = rounds(
    { Joe: PET },
    { Mike: 'Mystic Fireball on Tracker Hound', dice: crits('Mike/1') },
    { Joe: 'Call the Hound' },
  );
  expect(played.map((round) => round.hp(HOUND))).toEqual([0, 600]);
});

test('it leaves with its owner, and keeps no side in the battle', () => {
  const round = fight(
    { Joe: { ...PET, start: { hp: 1 } } },
    { Mike: 'Shin Kick on Joe', dice: hits('Mike/1') },
  );
  expect([round.out(HOUND), round.verdict?.winner]).toEqual(['Gone', 'Sand']);
});

test('with the chapter off there is no pet, and a summoning asks the moderator', () => {
  const round = fight({ rules: OFF, Joe: PET }, { Joe: 'Call the Toad' });
  expect([round.state.bodies.length, round.questions.length]).toEqual([2, 1]);
});

describe('when its owner flees and returns', () => {
  const cast = { Joe: { ...PET, start: { flees: 6 } }, Aya: {} };
  const onReturn = (first: Turn) =>
    rounds(cast, { Joe: 'Flee x2', ...first }, { Joe: 'Return to the battle' }, {}).map((round) =>
      round.hp(HOUND),
    );

  test('a pet comes back as hurt as it left', () => {
    expect(onReturn({ Mike: 'Water Bullet on Tracker Hound', dice: hits('Mike/1') })).toEqual([
      320,
      undefined,
      320,
    ]);
  });

  test('a pet that fell stays gone', () => {
    const fell = { Mike: 'Mystic Fireball on Tracker Hound', dice: crits('Mike/1') };
    expect(onReturn(fell)).toEqual([0, undefined, undefined]);
  });

  test('so does one that was dismissed', () => {
    expect(onReturn({ Joe: 'Dismiss Tracker Hound, Flee x2' })).toEqual([600, undefined, undefined]);
  });

  test('a summon that is no pet does not come back', () => {
    const played = rounds(
      { Joe: { start: { flees: 7 } }, Aya: {} },
      { Joe: 'Call the Hound, Flee' },
      { Joe: 'Return to the battle' },
      {},
    );
    expect(played.map((round) => round.hp(HOUND))).toEqual([600, undefined, undefined]);
  });
});

describe('a ruling that brings a fighter in', () => {
  const bringIn = { rulings: [{ kind: 'presence', who: '@Joe', presence: 'in', tick: 0 }] };

  test('brings back their puppet and their pet, which act at once', () => {
    const round = fight(
      { Joe: { ...PET, equipped: ['Heron'], start: { flees: 7 } }, Aya: {} },
      { Joe: 'Flee' },
      { ...bringIn, Joe: [BITE, 'Heron uses String Lash on Mike'], dice: hits('Joe/1', 'Joe/2') },
    );
    expect(round.hp('Mike')).toBe(6_000 - 99 - 110);
  });

  test("brings a latecomer's pet", () => {
    const played = rounds({ Joe: { ...PET, joins: 'when-called' }, Aya: {} }, bringIn, {});
    expect(played.map((round) => round.hp(HOUND))).toEqual([600, 600]);
  });
});
