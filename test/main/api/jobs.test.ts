import { cpSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { newForum, workbook } from '../exchange/importing.ts';
import { startApp, tempFolder, unwrap, type App } from '../support/app.ts';
import { duel, idle, joeHits, paste } from '../support/duel.ts';

const named = { headers: { 'Hantei-Job': 'long' } };
const ask = async (app: App, cancel = false) =>
  (await unwrap(app.api.jobs[':name'].$post({ param: { name: 'long' }, json: { cancel } }))).progress;

/**
 * Starts a request, and comes back between two slices once it is past `share`. The clock leaps a second whenever it
 * is read, so each slice is one step on any machine.
 */
async function partWay<Value>(app: App, share: number, send: () => Promise<Value>) {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1_000));
  onTestFinished(() => clock.mockRestore());
  const answer = send();
  let isOver = false;
  void Promise.allSettled([answer]).then(() => (isOver = true));
  while (((await ask(app))?.share ?? -1) < share) {
    if (isOver) throw new Error('The job never stopped part way.');
    await setImmediate();
  }
  return { answer };
}

const SHEET = [
  'Name,Rank,Type,Cost,Damage',
  ...Array.from({ length: 60 }, (_, n) => `Move ${n},C,Ninjutsu,50,100`),
].join('\n');
const ROUNDS = Array.from({ length: 30 }, () => ({ orders: { Joe: 'Rest' } }));

/** Each way to write at length, on a back end that is ready for it. */
const WRITES = {
  async 'an import'() {
    const forum = await newForum();
    const preview = await forum.preview(SHEET);
    return { app: forum.app, send: () => preview.store(named), state: forum.entries };
  },
  async 'a bulk edit'() {
    const { app, library, param, take, entries } = await newForum();
    await take(SHEET);
    const ids = await unwrap(library['matching-ids'].$post({ param, json: { text: 'Move' } }));
    const json = { type: 'bulk-edit', ids, field: 'cost', change: { how: 'add', amount: 1 } } as const;
    return { app, send: () => unwrap(library.edits.$post({ param, json }, named)), state: entries };
  },
  async 'the undo of an import'() {
    const { app, library, param, take, entries } = await newForum();
    await take(SHEET);
    const send = () => unwrap(library.history.$post({ param, json: { way: 'undo' } }, named));
    return { app, send, state: entries };
  },
  async 'a script'() {
    const app = await startApp();
    const json = { fileName: 'long.json', text: JSON.stringify(duel(ROUNDS)) };
    const send = () => unwrap(app.api.battles.file.$post({ json }, named));
    return { app, send, state: () => unwrap(app.api.forums.$get()) };
  },
  async 'a battle file'() {
    const [theirs, app] = [await startApp(), await startApp()];
    const { id } = await theirs.open(duel(ROUNDS));
    const text = await unwrap(theirs.api.handover[':id'].file.$get({ param: { id } }));
    const send = () => unwrap(app.api.battles.file.$post({ json: { fileName: 'long', text } }, named));
    return { app, send, state: () => unwrap(app.api.forums.$get()) };
  },
  async 'a correction'() {
    const app = await startApp();
    const { id, version } = await app.open(duel([joeHits('Spark'), ...ROUNDS]));
    const [routes, param] = [app.api.corrections[':id'], { id }];
    const reopened = await unwrap(routes.reopen.$post({ param, json: { version, round: 1 } }));
    const edited = await app.edit(reopened, paste('Joe', 'Bolt on Mike'));
    const send = () =>
      unwrap(routes.accept.$post({ param, json: { version: edited.version, note: '' } }, named));
    return { app, send, state: () => app.get({ id }) };
  },
};

describe.each(Object.entries(WRITES))('%s', (_, prepare) => {
  test('is not seen until it is whole, and cancelling stores nothing', async () => {
    const { app, send, state } = await prepare();
    const before = await state();
    const { answer } = await partWay(app, 0.88, send);
    expect(await state()).toEqual(before);
    await ask(app, true);
    await expect(answer).rejects.toMatchObject({ code: 'cancelled' });
    expect([await state(), await ask(app)]).toEqual([before, null]);

    await send();
    const after = await state();
    expect(after).not.toEqual(before);
    await app.restart();
    expect(await state()).toEqual(after);
  });
});

describe('an edit made during a long write', () => {
  test.each(['finishes', 'is cancelled'])('waits, and is kept when that write %s', async (end) => {
    const { app, send, state } = await WRITES['an import']();
    const [view, before] = [await app.open(duel([])), await state()];
    const { answer } = await partWay(app, 0.5, send);
    const edit = app.edit(view, idle('Joe'));
    await setImmediate();
    expect(await app.get(view)).toEqual(view);
    if (end === 'is cancelled') await ask(app, true);
    await Promise.allSettled([answer, edit]);
    await app.restart();
    expect((await app.get(view)).version).toBe(view.version + 1);
    expect(await state()).toHaveLength(before.length + (end === 'finishes' ? 60 : 0));
  });
});

test('the files as a kill would leave them in the middle of an import hold none of it', async () => {
  const { app, preview, param, pack } = await newForum();
  const [before, { store }, left] = [await pack(), await preview(SHEET), tempFolder()];
  const { answer } = await partWay(app, 0.88, () => store(named));
  cpSync(app.dataDir, left, { recursive: true, filter: (path) => !/\.lock$|-shm$/.test(path) });
  await answer;
  const { api } = await startApp(left);
  expect(await unwrap(api.exchange.forums[':forumId'].pack.$get({ param }))).toEqual(before);
});

test('a restore waits for a long write, and the backup of the present has all of it', async () => {
  const { app, send, state } = await WRITES['an import']();
  const [before, name] = [await state(), await unwrap(app.api.data.backups.$post())];
  const restore = (name: string) => unwrap(app.api.data.restore.$post({ json: { name } }));
  const { answer } = await partWay(app, 0.5, send);
  const [{ backups }] = await Promise.all([restore(name), answer]);
  expect(await state()).toEqual(before);
  await restore(backups[0]!.name);
  expect(await state()).toHaveLength(before.length + 60);
});

test('a simulation gives its figures so far, and stops when its window closes', async () => {
  const app = await startApp();
  const view = await app.open(duel([joeHits('Spark')]));
  const window = new AbortController();
  const asked = { param: { id: view.id, round: '1' }, json: { battles: 1_000 } };
  const { answer } = await partWay(app, 0.01, () =>
    unwrap(
      app.api.odds.battles[':id'].rounds[':round'].$post(asked, {
        ...named,
        init: { signal: window.signal },
      }),
    ),
  );
  expect(await ask(app)).toMatchObject({ soFar: { planned: { battles: 10 } } });
  expect(await app.get(view)).toEqual(view);
  window.abort();
  await expect(answer).rejects.toMatchObject({ code: 'cancelled' });
});

test('the reading of a workbook can be cancelled', async () => {
  const { app, exchange, param } = await newForum();
  const init = { body: workbook({ Jutsu: [['Name'], ['Spark']] }) as BodyInit };
  const answer = unwrap(exchange.imports.$post({ param, query: { name: 'a.xlsx' } }, { ...named, init }));
  const refused = expect(answer).rejects.toMatchObject({ code: 'cancelled' });
  while (!(await ask(app, true)));
  await refused;
});
