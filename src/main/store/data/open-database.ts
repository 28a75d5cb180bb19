import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { reusingStatements, write, type Database } from '../database.ts';
import { MIGRATIONS } from '../migrations/migrations.ts';
import { listBackups, makeBackup } from './backups.ts';
import { troubleIn } from './troubles.ts';

/** "Hant", in the file's header. It tells Hantei's databases from any other. */
export const APPLICATION_ID = 0x48616e74;

export const databasePath = (dataDir: string): string => join(dataDir, 'hantei.sqlite');

export const versionOf = (db: Database): number => db.pragma('user_version', { simple: true }) as number;

/** It never waits for a lock: the only holder can be this process's other connection, which waiting would stop. */
export function connect(dataDir: string): Database {
  const db = new Sqlite(databasePath(dataDir), { timeout: 0 });
  try {
    return reusingStatements(db.exec('PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON'));
  } catch (error) {
    db.close();
    throw error;
  }
}

async function makeReady(db: Database, dataDir: string, migrations: readonly string[]): Promise<void> {
  const version = versionOf(db);
  if (version > migrations.length) throw troubleIn(dataDir, 'newer');
  db.pragma('journal_mode = WAL');
  // A read-only file opens without complaint, so only a write finds it out.
  db.pragma(`application_id = ${APPLICATION_ID}`);
  if (version > 0 && version < migrations.length) await makeBackup(db, dataDir, 'before-upgrade');
  for (const [index, migration] of migrations.entries()) {
    if (index >= version) write(db, () => db.exec(`${migration}; PRAGMA user_version = ${index + 1}`));
  }
}

export async function openDatabase(dataDir: string, migrations = MIGRATIONS): Promise<Database> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const path = databasePath(dataDir);
  // SQLite takes an emptied file for a new one, which would look like a fresh start.
  const emptied = statSync(path, { throwIfNoEntry: false })?.size === 0 && listBackups(dataDir).length > 0;
  if (emptied) throw troubleIn(dataDir, 'damaged');
  const db = connect(dataDir);
  try {
    await makeReady(db, dataDir, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
