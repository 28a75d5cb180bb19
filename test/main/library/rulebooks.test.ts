import { expect, test } from 'vitest';
import type { RulebookView } from '../../../src/engine/library/document-view.ts';
import { unwrap } from '../support/app.ts';
import { JOE, jutsu, openForum } from './forum.ts';

async function openRulebook() {
  const forum = await openForum();
  const [{ id, rulebook: standard }] = (await forum.rulebooks()) as [{ id: string; rulebook: object }];
  return {
    forum,
    id,
    standard,
    set: (changes: object) => forum.write(id, JSON.stringify(changes)),
    view: async () => (await forum.view(id)) as RulebookView,
  };
}

test('a changed formula shows as a difference and in the worked examples', async () => {
  const { set, view } = await openRulebook();
  await set({ attacks: { taijutsu: 'base * (100 + buffs) / 100 * (100 - armor) / 100' } });
  const { changes, examples } = await view();
  expect(changes).toMatchObject([
    { titles: ['Attacks', 'Taijutsu damage'], byDefault: 'base * max(0, 100 + buffs - armor) / 100' },
  ]);
  expect(examples.filter(({ expected, actual }) => expected !== actual)).toContainEqual(
    expect.objectContaining({
      expected: expect.stringContaining('417'),
      actual: expect.stringContaining('411'),
    }),
  );
});

test.each([
  ['an unknown name', 'base * power', /"power" is not known/],
  ['a division by zero', 'base / 0', /divides by zero/],
  ['code', 'process.exit(1)', /The functions are/],
  ['a power', '9 ** 9 ** 9', /not allowed/],
  ['501 characters', `base${' + 1'.repeat(125)}`, /at most 500/],
])('a formula with %s is marked where it stands and never used', async (_, taijutsu, message) => {
  const { forum, standard, set, view } = await openRulebook();
  await set({ attacks: { taijutsu } });
  expect(await view()).toMatchObject({
    isDraft: true,
    typed: { attacks: { taijutsu } },
    problems: [{ path: ['attacks', 'taijutsu'], message: expect.stringMatching(message) }],
  });
  expect((await forum.rulebooks())[0]!.rulebook).toEqual(standard);
});

test('the chosen rulebook is offered first, prices the catalog and cannot be removed', async () => {
  const { forum, id: standard } = await openRulebook();
  await forum.add(jutsu('Ash Cloud'));
  const cost = async () => (await forum.rows({ among: 'own' }))[0]!.numbers.cost;
  const id = (await forum.edit({ type: 'add-rulebook', name: 'Tournament', from: standard })).id!;
  await forum.write(id, '{ "chakra": { "costs": { "B": 200 } } }');
  expect(await cost()).toBe(150);

  await forum.edit({ type: 'choose-rulebook', id });
  expect(await cost()).toBe(200);
  expect((await forum.rulebooks()).map(({ name }) => name)).toEqual(['Tournament', 'Standard rules']);
  await expect(forum.edit({ type: 'remove', id })).rejects.toThrow('Choose another rulebook');
  await expect(forum.edit({ type: 'rename-rulebook', id: standard, name: 'tournament' })).rejects.toThrow(
    'already a rulebook',
  );
});

test('a sheet is checked against the rulebook that is asked for, even before it has a name', async () => {
  const { forum } = await openRulebook();
  const rulebookId = (await forum.edit({ type: 'add-rulebook', name: 'Strict', from: null })).id!;
  await forum.write(rulebookId, '{ "stats": { "mostInOne": 5 } }');
  const check = (more: object) =>
    unwrap(
      forum.routes['sheet-check'].$post({
        param: forum.param,
        json: { sheet: { ...JOE, name: '', points: { hp: 6 } }, ...more },
      }),
    );
  expect((await check({})).problems.map(({ path }) => path)).toEqual([['name']]);
  const strict = await check({ rulebookId });
  expect(strict.problems.map(({ path }) => path)).toEqual([['name'], ['points', 'hp']]);
  expect(strict.figures).not.toEqual([]);
});

test("the house rules post tells changes, rulings and house numbers apart, and leaves out the forum's own", async () => {
  const { forum, id, set } = await openRulebook();
  await set({ timing: { actions: 5 }, stamina: { rest: 20 } });
  const [, changes, rulings, house] = (await forum.houseRules(id)).split(
    /Changes to the written rules|Rulings, where|House rules, where/,
  );
  expect(changes).toContain('Actions a round: 5, in place of 4');
  expect(changes).not.toContain('Starting HP');
  expect(rulings).toContain('A crit meets a counter');
  expect(house).toContain('SP from a Rest: 20');
});

test('a setting cannot name a status that the catalog lacks', async () => {
  const { set, view } = await openRulebook();
  await set({ houseRules: { calledShots: { head: 'Dizzy' } } });
  expect(await view()).toMatchObject({
    isDraft: true,
    problems: [{ message: 'The catalog has no status called "Dizzy".' }],
  });
});

test('a formula that fails only when a name is 0 is used, with a warning', async () => {
  const { set, view } = await openRulebook();
  await set({ attacks: { puppet: 'base * 100 / armor' } });
  expect(await view()).toMatchObject({
    isDraft: false,
    problems: [{ severity: 'warning', message: expect.stringContaining('armor is 0') }],
  });
});
