import { execFileSync } from 'node:child_process';
import { systemById } from '../src/engine/systems/registry.ts';
import { startBattle } from '../src/main/store/battles/start.ts';
import type { Database } from '../src/main/store/database.ts';
import { createForum } from '../src/main/store/forums.ts';
import { startServer } from '../test/e2e/support/server.ts';
import { withApp } from './app.ts';
import type { Figure } from './budgets.ts';
import { melee, meleeScript } from './melee.ts';
import { percentile } from './timing.ts';

function fill(db: Database, entries: number, battles: number): void {
  const { library, battle } = melee(4);
  const { id: system, schemas } = systemById(battle.system);
  const added = Array.from({ length: entries - library.items.length }, (_, index) => ({
    id: `bench:${index}`,
    entry: schemas.entry.parse({
      kind: 'jutsu',
      name: `Wave ${index}`,
      discipline: 'ninjutsu',
      rank: 'C',
      damage: 300,
    }),
  }));
  const forumId = createForum(db, { name: 'Bench', system, items: [...library.items, ...added] }).id;
  const sheets = meleeScript(4).fighters;
  for (let index = 0; index < battles; index++) {
    startBattle(db, { forumId, title: `Battle ${index}`, threadUrl: '', firstRound: 1, sheets });
  }
}

const residentMb = (pid: number): number =>
  Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`]).toString()) * 1.024e-3;

function measure(entries: number, battles: number): Promise<{ ms: number; mb: number }> {
  return withApp(
    (db) => db.transaction(fill)(db, entries, battles),
    async (page, dataDir) => {
      const times: number[] = [];
      const sizes: number[] = [];
      for (let start = 0; start < 3; start++) {
        await page.goto('about:blank');
        const began = performance.now();
        const server = await startServer(dataDir);
        try {
          await page.goto(server.url);
          await page.waitForFunction(() => document.querySelector('.battle-row a'));
          times.push(performance.now() - began);
          // Opening a battle reads the whole catalog into memory.
          await page.locator('.battle-row a').first().click();
          await page.locator('.orders-box').first().waitFor();
          sizes.push(residentMb(server.pid));
        } finally {
          await server.stop();
        }
      }
      return { ms: percentile(times, 0.5), mb: Math.max(...sizes) };
    },
  );
}

export default async function* (): AsyncGenerator<Figure> {
  for (const allowance of [1, 10]) {
    const [entries, battles] = [10_000 * allowance, 1_000 * allowance];
    const size = `${entries.toLocaleString('en')} entries, ${battles.toLocaleString('en')} battles`;
    const { ms, mb } = await measure(entries, battles);
    yield { budget: 'start', size, value: ms, allowance };
    yield { budget: 'memory', size, value: mb, allowance };
  }
}
