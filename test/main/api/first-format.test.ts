import { copyFileSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databasePath } from '../../../src/main/store/data/open-database.ts';
import type { BattleView } from '../../../src/renderer/api.ts';
import { hpOf, postOf, startApp, tempFolder, unwrap, type App } from '../support/app.ts';

/* These files are never made again. When a change breaks this test, it needs a migration. */
const fixture = (name: string) => new URL(`../../fixtures/format-1/${name}`, import.meta.url);

/** Round 1 is sealed and corrected, with a Burn on Mike, and round 2 has its orders in. */
async function expectItGoesOn(app: App, view: BattleView) {
  expect(postOf(await app.sealed(view, 1))).toBe(
    readFileSync(fixture('round-1-post.txt'), 'utf8').replaceAll('\r', ''),
  );
  expect(await unwrap(app.api.corrections[':id'].$get({ param: { id: view.id } }))).toHaveLength(1);
  expect(hpOf(view, 'Mike')).toBe(670);
  const redone = await app.redo(await app.undo(view));
  expect(hpOf(await app.next(await app.roll(redone)), 'Mike')).toBe(540);
}

test('a database of the first format opens, and its battle goes on', async () => {
  const dataDir = tempFolder();
  copyFileSync(fixture('database.hantei-backup'), databasePath(dataDir));
  const app = await startApp(dataDir);
  await expectItGoesOn(app, await app.get((await app.list())[0]!));
});

test('a battle file of the first format opens, and its battle goes on', async () => {
  const app = await startApp();
  await expectItGoesOn(app, await app.openFile(readFileSync(fixture('duel.hantei-battle'), 'utf8')));
});
