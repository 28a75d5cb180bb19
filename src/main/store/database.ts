import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../engine/core/refusal.ts';
import { MIGRATIONS } from './migrations/migrations.ts';

export type Database = Sqlite.Database;

export function openDatabase(dataDir: string): Database {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const db = new Sqlite(join(dataDir, 'hantei.sqlite'));
  db.pragma('journal_mode = WAL');
  db.pragma('synchronous = FULL');
  db.pragma('foreign_keys = ON');
  const version = db.pragma('user_version', { simple: true }) as number;
  for (const [index, migration] of MIGRATIONS.entries()) {
    if (index >= version) write(db, () => db.exec(`${migration}; PRAGMA user_version = ${index + 1}`));
  }
  return db;
}

/** One user action: all of it is on disk when this returns, or none of it when this throws. */
export function write<Result>(db: Database, action: () => Result): Result {
  return db.transaction(action).immediate();
}

/** `basedOn` is the version that the window was showing when the change was made. */
export function refuseStale(subject: string, version: number, basedOn: number): void {
  if (version === basedOn) return;
  throw new Refusal(
    `${subject} has changed since this window last showed it, so this change was not saved. Look it over and try again.`,
    'conflict',
  );
}
