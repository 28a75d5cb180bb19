import { createWriteStream, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../../../engine/core/refusal.ts';
import type { Database } from '../database.ts';
import { listBackups, makeBackup, thinBackups, type BackupReason } from './backups.ts';
import { databasePath, openDatabase } from './open-database.ts';
import { refuseUnfitBackup, setDamagedAside } from './restore.ts';
import { troubleBehind, troubleIn } from './troubles.ts';

const FIRST_CHECK_MS = 10_000;
const CHECK_EVERY_MS = 60_000;
const BACKUP_EVERY_MS = 15 * 60_000;

/** The database and its backups. A restore exchanges the database, so ask for it afresh with each request. */
export interface DataFolder {
  path: string;
  /** Throws a `Trouble` while the database is too damaged to open. */
  database(): Database;
  isOpen(): boolean;
  /** Why the last automatic backup failed, or why there is no database. Null when all is well. */
  warning(): string | null;
  /** Gives the backup's name. */
  backUp(reason: BackupReason): Promise<string>;
  /** Saves the present, then puts `backup` in its place. With null, starts an empty database. */
  restore(backup: AsyncIterable<Uint8Array> | null): Promise<void>;
  close(): void;
}

/** Null for a damaged database: the app still opens then, so that a backup can be restored from the screen. */
async function openUnlessDamaged(path: string): Promise<Database | null> {
  try {
    return await openDatabase(path);
  } catch (error) {
    const trouble = troubleBehind(error, path);
    if (trouble?.kind === 'damaged') return null;
    throw trouble ? new Refusal(trouble.message) : error;
  }
}

/** Versions start again from a number that no window has seen, so one left open cannot write over the restored work. */
function outdateWindows(db: Database): void {
  for (const table of ['battles', 'forums']) db.prepare(`UPDATE ${table} SET version = ?`).run(Date.now());
}

export async function openDataFolder(path: string): Promise<DataFolder> {
  let db = await openUnlessDamaged(path);
  let backupFailure: string | null = null;
  let changesBackedUp: unknown = null;
  let lastJob: Promise<unknown> = Promise.resolve();

  function database(): Database {
    if (!db) throw troubleIn(path, 'damaged');
    return db;
  }

  /** Backups and restores run one at a time. Each caller hears of its own job's failure. */
  function inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = lastJob.then(job, job);
    lastJob = result;
    return result;
  }

  async function backUpIfDue(): Promise<void> {
    if (!db?.open || !db.prepare('SELECT 1 FROM forums').get()) return;
    const changes = db.prepare('SELECT total_changes()').pluck().get();
    const age = Math.abs(Date.now() - (listBackups(path)[0]?.at ?? 0));
    if (changes === changesBackedUp || age < BACKUP_EVERY_MS) return;
    await makeBackup(db, path, 'automatic');
    thinBackups(path);
    changesBackedUp = changes;
    backupFailure = null;
  }

  async function savePresent(): Promise<void> {
    try {
      await makeBackup(database(), path, 'before-restore');
      db?.close();
    } catch (error) {
      if (troubleBehind(error, path)?.kind !== 'damaged') throw error;
      db?.close();
      setDamagedAside(path);
    }
  }

  async function restore(backup: AsyncIterable<Uint8Array> | null): Promise<void> {
    const incoming = join(path, 'incoming.sqlite');
    try {
      if (backup) {
        await pipeline(backup, createWriteStream(incoming, { flush: true }));
        refuseUnfitBackup(incoming);
      }
      await savePresent();
      try {
        if (backup) renameSync(incoming, databasePath(path));
        else rmSync(databasePath(path), { force: true });
      } finally {
        db = await openUnlessDamaged(path);
      }
      outdateWindows(database());
      backupFailure = null;
    } finally {
      rmSync(incoming, { force: true });
    }
  }

  function check(): void {
    inTurn(backUpIfDue).catch((error: unknown) => {
      backupFailure = `The last automatic backup failed. ${troubleBehind(error, path)?.message ?? String(error)}`;
    });
  }
  const timers = [setTimeout(check, FIRST_CHECK_MS).unref(), setInterval(check, CHECK_EVERY_MS).unref()];

  return {
    path,
    database,
    isOpen: () => db !== null,
    warning: () => (db ? backupFailure : troubleIn(path, 'damaged').message),
    backUp: (reason) => inTurn(() => makeBackup(database(), path, reason)),
    restore: (backup) => inTurn(() => restore(backup)),
    close() {
      for (const timer of timers) clearTimeout(timer);
      db?.close();
    },
  };
}
