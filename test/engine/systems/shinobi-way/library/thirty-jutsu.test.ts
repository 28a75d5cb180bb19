import { expect, test } from 'vitest';
import { playScript } from '../../../../../src/engine/battle/play-script.ts';
import { openScript } from '../../../../../src/engine/battle/script.ts';
import { postStyleSchema } from '../../../../../src/engine/post/style.ts';
import example from '../../../../../examples/shinobi-way-jutsu.json';
import { fight, hits, lands, misses, rounds, SPEAR, times } from '../fight.ts';

const { catalog } = example;
const HURT = { start: { hp: 3_000 } };
const hp = (round) => [round.hp('Joe'), round.hp('Mike')];
const on = (name, cast = {}, dice = hits('Joe/1')) =>
  fight({ catalog, ...cast }, { Joe: `${name} on Mike`, dice });
const over = (name, cast = {}) =>
  rounds({ catalog, ...cast }, { Joe: `${name} on Mike`, dice: hits('Joe/1') }, {}, {}, {});
const behind = (name, ...Mike) =>
  fight({ catalog }, { Joe: name }, { Mike, dice: hits(...Mike.map((_, index) => `Mike/${index + 1}`)) });
const answering = (name, dice = {}) =>
  fight(
    { catalog },
    {
      Joe: `If hit by any attack, use ${name}`,
      Mike: 'Water Bullet on Joe',
      dice: { ...hits('Mike/1'), ...dice },
    },
  );
const holding = (name) => ({ start: { statuses: [{ name }] } });

/** What is seen of each jutsu, and what its description says that it should be. */
const TRIALS: Record<string, [() => unknown, unknown]> = {
  'Leech Fang': [() => hp(on('Leech Fang', { Joe: HURT })), [3_050, 5_900]],
  'Siphon Palm': [
    () =>
      [1_000, 149]
        .map((cp) => on('Siphon Palm', { Joe: { start: { cp: 500 } }, Mike: { start: { cp } } }))
        .map((round) => [round.cp('Joe'), round.cp('Mike')]),
    [
      [600, 850],
      [450, 0],
    ],
  ],
  'Sapping Roots': [() => hp(over('Sapping Roots', { Joe: HURT })[3]), [3_180, 5_820]],
  'Winding Blow': [() => on('Winding Blow').sp('Mike'), 35],
  'Reckless Lariat': [() => hp(on('Reckless Lariat')), [5_900, 5_600]],
  'Leaping Axe Kick': [
    () => [hits, misses].map((dice) => hp(on('Leaping Axe Kick', {}, dice('Joe/1')))),
    [
      [6_000, 5_700],
      [5_880, 6_000],
    ],
  ],
  'Lotus Drop': [
    () => [hits, misses].map((dice) => hp(on('Lotus Drop', {}, dice('Joe/1')))),
    [
      [5_400, 5_400],
      [5_400, 6_000],
    ],
  ],
  'Mud Dome': [
    () => ['Joe', 'Aya', 'Mike'].flatMap(fight({ catalog, Aya: {} }, { Joe: 'Mud Dome' }).statuses),
    times(2, 'Mud Dome (200 HP), ends after round 2'),
  ],
  'Fireproof Coat': [
    () => behind('Fireproof Coat', 'Mystic Fireball on Joe', 'Water Bullet on Joe').damage('Mike'),
    [180, 280],
  ],
  'Sand Guard': [() => behind('Sand Guard', ...times(2, 'Water Bullet on Joe')).damage('Mike'), [140, 280]],
  'Thorn Mantle': [
    () => behind('Thorn Mantle', 'Shin Kick on Joe', 'Water Bullet on Joe').hp('Mike'),
    6_000 - 18,
  ],
  'Ice Mirror': [() => hp(answering('Ice Mirror')), [6_000, 5_720]],
  'Bursting Decoy': [
    () => hp(answering('Bursting Decoy', { 'Joe/if1': { effect: 15, resist: 5 } })),
    [6_000, 5_850],
  ],
  'Black Flame': [() => over('Black Flame').map((round) => round.hp('Mike')), [5_750, 5_650, 5_500, 5_500]],
  'Barbed Senbon': [
    () =>
      fight({ catalog }, { Joe: times(2, 'Barbed Senbon on Mike'), dice: hits('Joe/1', 'Joe/2') }).hp('Mike'),
    6_000 - 40 - 30,
  ],
  'Clay Beetle Bomb': [
    () => over('Clay Beetle Bomb').map((round) => round.hp('Mike')),
    [6_000, 5_500, 5_500, 5_500],
  ],
  'Shadow Hold': [
    () =>
      over('Shadow Hold', {
        Joe: { start: { cp: 300 } },
        rules: { houseRules: { binds: { breakFreeTries: 0 } } },
      }).map((round) => [round.cp('Joe'), round.statuses('Mike').length]),
    [
      [120, 1],
      [40, 1],
      [40, 0],
      [40, 0],
    ],
  ],
  'Crimson Sight': [
    () => {
      const round = fight(
        { catalog },
        { Joe: 'Crimson Sight' },
        { Mike: 'Shin Kick on Joe', dice: { 'Mike/1': { attack: 13, defence: 10 } } },
      );
      return [round.outcomes('Mike'), round.cp('Joe')];
    },
    [['dodged'], 1_000 - 50 - 80],
  ],
  'Thunder Spear': [
    () => {
      const turn = { Joe: 'Thunder Spear on Mike' };
      const narrow = { ...turn, dice: { 'Joe/1': { attack: 9, defence: 10 } } };
      return rounds({ catalog }, narrow, turn, narrow).flatMap((round) => round.outcomes('Joe'));
    },
    ['hit', 'fizzled', 'hit'],
  ],
  'Stored Strength': [
    () => {
      const round = fight({ catalog, Joe: HURT }, { Joe: 'Stored Strength' }, {}, { Joe: 'Stored Strength' });
      return [round.hp('Joe'), round.outcomes('Joe')];
    },
    [6_000, ['fizzled']],
  ],
  'Gather the Storm': [
    () => fight({ catalog }, { Joe: 'Gather the Storm' }).statuses('Joe'),
    ['Charged, ends after round 2'],
  ],
  'Storm Cannon': [
    () =>
      fight(
        { catalog, Joe: holding('Charged') },
        { Joe: times(2, 'Storm Cannon on Mike'), dice: misses('Joe/1') },
      ).outcomes('Joe'),
    ['dodged', 'fizzled'],
  ],
  'Fan the Flames': [
    () =>
      [
        on('Fan the Flames'),
        on('Fan the Flames', { Mike: holding('Burn') }, { 'Joe/1': { attack: 8, defence: 10 } }),
      ].flatMap((round) => round.damage('Joe')),
    [200, 300],
  ],
  'Flash Freeze': [
    () =>
      [{}, holding('Soaked')].map((Mike) =>
        fight(
          { catalog, Mike },
          { Joe: 'Flash Freeze on Mike', Mike: times(2, 'Rest'), dice: hits('Joe/1') },
        ).ticks('Mike'),
      ),
    [
      [25, 50],
      [25, 65],
    ],
  ],
  'Finishing Cut': [
    () =>
      [1_500, 1_499].map((left) =>
        on('Finishing Cut', { Joe: SPEAR, Mike: { start: { hp: left } } }).hp('Mike'),
      ),
    [1_140, 779],
  ],
  'Point Strike': [
    () =>
      fight(
        { catalog },
        { Joe: 'Point Strike on Mike', Mike: ['Mend', 'Rest'], dice: lands('Joe/1') },
      ).outcomes('Mike'),
    ['fizzled', 'done'],
  ],
  'Call the Hawk': [
    () => {
      const round = fight(
        { catalog },
        { Joe: 'Call the Hawk' },
        { Joe: 'War Hawk uses Quick Cut on Mike', dice: hits('Joe/1') },
      );
      return [round.hp('Mike'), round.out("Joe's War Hawk")];
    },
    [6_000 - 154, 'Gone'],
  ],
  'Call the Slug': [
    () =>
      fight({ catalog, Joe: HURT }, { Joe: 'Call the Slug' }, { Joe: 'Healing Slug uses Mend on Joe' }).hp(
        'Joe',
      ),
    3_000 - 50 + 300,
  ],
  'Mind Swap': [() => on('Mind Swap').questions.length, 1],
  Mimic: [
    () => fight({ catalog }, { Joe: 'Mimic' }).questions.map(({ text }) => text),
    ['Mimic on Joe: Which jutsu is copied, and what comes of it?'],
  ],
};

test.each(catalog.filter(({ kind }) => kind === 'jutsu').map(({ name }) => name))(
  '%s does what its description says',
  (name) => {
    const [seen, expected] = TRIALS[name];
    expect(seen()).toEqual(expected);
  },
);

test('the example plays as a battle script, with no warning', () => {
  const played = playScript(openScript(example, ''), postStyleSchema.parse({ markup: 'text' }));
  expect([played.rounds.length, played.warnings]).toEqual([2, []]);
});

test('the line of a cancel that does more names it before its save', () => {
  const round = answering('Bursting Decoy', { 'Joe/if1': { effect: 15, resist: 5 } });
  expect(round.lines[1]).toBe('[30] Bursting Decoy: Effect: 15 vs 5, it lands. Mike loses 150 HP.');
});
