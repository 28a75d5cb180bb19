import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { openDatabase } from '../src/main/store/data/open-database.ts';
import type { Database } from '../src/main/store/database.ts';
import { launchOptions } from '../test/e2e/support/chromium.ts';

/** Runs `measure` with a blank Chromium page, and a data folder that `fill` has written to. */
export async function withApp<Filled, Result>(
  fill: (db: Database) => Filled | Promise<Filled>,
  measure: (page: Page, dataDir: string, filled: Filled) => Promise<Result>,
): Promise<Result> {
  const dataDir = mkdtempSync(join(tmpdir(), 'hantei-bench-'));
  const db = await openDatabase(dataDir);
  const filled = await fill(db);
  db.close();
  const browser = await chromium.launch(launchOptions);
  try {
    return await measure(await browser.newPage({ viewport: { width: 1280, height: 720 } }), dataDir, filled);
  } finally {
    await browser.close();
    rmSync(dataDir, { recursive: true });
  }
}
