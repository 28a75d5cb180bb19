import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/** Long enough for a Hantei that is quitting to let go. */
const LOCK_WAIT_MS = 1_000;

/**
 * Keeps a second Hantei out, beside which a restore could not be safe. The lock is the operating system's, taken
 * through SQLite on an empty file, so it ends with this process, however that ends.
 */
export function lockFolder(dataDir: string): { close(): void } {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = new Sqlite(join(dataDir, 'hantei.lock'), { timeout: LOCK_WAIT_MS });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    throw error;
  }
}
