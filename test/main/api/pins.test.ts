import { expect, test } from 'vitest';
import { openQueries } from '../../../src/engine/battle/submissions.ts';
import type { LibraryEdit } from '../../../src/engine/library/edit.ts';
import type { BattleView } from '../../../src/renderer/api.ts';
import { hpOf, startApp, unwrap, type App } from '../support/app.ts';
import { duel, idle, joeHits, paste } from '../support/duel.ts';

function library(app: App, { forum }: BattleView) {
  const routes = app.api.library[':forumId'];
  const param = { forumId: forum.id };
  return {
    read: (id: string) => unwrap(routes.document.$get({ param, query: { id } })),
    edit: (json: LibraryEdit) => unwrap(routes.edits.$post({ param, json })),
    async write(id: string, text: string) {
      return this.edit({ type: 'write-code', id, text, basedOn: (await this.read(id)).text });
    },
    history: () => unwrap(routes.history.$get({ param })),
  };
}
const queries = ({ screen }: BattleView) => openQueries(screen.fighters[0]!.submission);
const bolt = { kind: 'jutsu', discipline: 'ninjutsu', rank: 'C', cost: 100, name: 'Bolt' };

test('a change to the catalog reaches a battle only when it is brought in, and never a sealed round', async () => {
  const app = await startApp();
  const rolled = await app.roll(await app.open(duel([joeHits('Bolt'), joeHits('Bolt')])));
  const first = await app.sealed(rolled, 1);
  await library(app, rolled).write('script:bolt', JSON.stringify({ ...bolt, damage: 50 }));
  await app.restart();

  const pinned = await app.get(rolled);
  expect(pinned.screen).toEqual(rolled.screen);
  expect(pinned.pinChanges).toMatchObject([{ pinned: { damage: 400 }, current: { damage: 50 } }]);
  const broughtIn = await app.edit(pinned, { type: 'bring-in-entries', ids: ['script:bolt'] });
  expect([hpOf(broughtIn, 'Mike'), broughtIn.pinChanges]).toEqual([550, []]);
  expect(await app.sealed(broughtIn, 1)).toEqual(first);
});

test("a change to the forum's rulebook is offered, not made", async () => {
  const app = await startApp();
  const view = await app.open(duel([]));
  const { id } = view.rulebook.source!;
  const changed = { ...view.rulebook.pinned, secrecy: { chakra: 'public' } };
  await library(app, view).write(id, JSON.stringify(changed));
  const offered = await app.get(view);
  expect(offered.rulebook).toMatchObject({ differs: true, pinned: view.rulebook.pinned });
  const taken = await app.edit(offered, {
    type: 'set-rulebook',
    rulebook: offered.rulebook.source!.rulebook,
  });
  expect(taken.rulebook.differs).toBe(false);
});

test('a whole battle leaves the library as it was', async () => {
  const app = await startApp();
  const opened = await app.open(duel([joeHits('Ember')]));
  const { read, history } = library(app, opened);
  const before = [await read('script:ember'), await history()];
  const second = await app.edit(
    await app.next(await app.roll(opened)),
    paste('Joe', 'Meteor on Mike'),
    idle('Mike'),
  );
  await app.next(await app.roll(second));
  expect([await read('script:ember'), await history()]).toEqual(before);
});

test('a settled name is remembered as a nickname, and settling it otherwise moves the nickname', async () => {
  const app = await startApp();
  const asked = await app.edit(await app.open(duel([])), paste('Joe', 'Zappity on Mike'));
  const answer = (view: BattleView, choice: string) =>
    app.edit(view, { type: 'answer', fighter: '@Joe', words: queries(view)[0]!.words, choice });
  const mended = await answer(await app.undo(await answer(asked, 'Spark')), 'Bolt');
  const other = await app.edit(mended, paste('Mike', 'zappity on Joe'));
  expect(other.screen.fighters.map(({ written }) => written)).toEqual([['Bolt on Mike'], ['Bolt on Joe']]);
  expect(other.pinChanges).toEqual([]);
});

test('calling the words chat takes back a nickname that was wrongly learnt, and not one that an editor wrote', async () => {
  const app = await startApp();
  const asked = await app.edit(await app.open(duel([])), paste('Joe', 'Zappity on Mike'));
  const { words } = queries(asked)[0]!;
  const answer = (view: BattleView, choice: string | null) =>
    app.edit(view, { type: 'answer', fighter: '@Joe', words, choice });
  const nicknames = async () => (await library(app, asked).read('script:bolt')).typed!.nicknames;
  const wrong = await answer(asked, 'Bolt');
  expect(await nicknames()).toEqual(['Zappity']);
  const mended = await answer(await app.undo(wrong), null);
  expect(await nicknames()).toBeUndefined();

  const other = await app.edit(mended, paste('Joe', 'Krakoom on Mike'));
  await library(app, other).write('script:bolt', JSON.stringify({ ...bolt, nicknames: ['Krakoom'] }));
  await app.edit(other, { type: 'answer', fighter: '@Joe', words: queries(other)[0]!.words, choice: null });
  expect(await nicknames()).toEqual(['Krakoom']);
});

test('creating the missing entry settles the query that waits for it', async () => {
  const app = await startApp();
  const asked = await app.edit(await app.open(duel([])), paste('Joe', 'Zappity on Mike'));
  expect(queries(asked)).toHaveLength(1);
  await library(app, asked).edit({ type: 'add-entry', entry: { ...bolt, name: 'Zappity', damage: 300 } });
  const read = await app.edit(asked, { type: 'read-queries' });
  expect([queries(read), read.screen.fighters[0]!.written]).toEqual([[], ['Zappity on Mike']]);
});
