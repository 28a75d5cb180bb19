import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Refusal } from '../../../engine/core/refusal.ts';
import { MIGRATIONS } from '../migrations/migrations.ts';
import { isSound } from './backups.ts';
import { APPLICATION_ID, databasePath, versionOf } from './open-database.ts';
import { troubleBehind } from './troubles.ts';

/** Refuses a file that could not take the database's place. */
export function refuseUnfitBackup(path: string): void {
  const unfit = new Refusal('That file is not a Hantei backup, or it is damaged. Nothing was changed.');
  const copy = new Sqlite(path);
  try {
    if (copy.pragma('application_id', { simple: true }) !== APPLICATION_ID || !isSound(copy)) throw unfit;
    if (versionOf(copy) > MIGRATIONS.length) {
      throw new Refusal('That backup was made by a newer Hantei. Update yours to restore it.');
    }
  } catch (error) {
    throw troubleBehind(error, path)?.kind === 'damaged' ? unfit : error;
  } finally {
    copy.close();
  }
}

/** A damaged database cannot be backed up, but an expert may yet get something out of it. */
export function setDamagedAside(dataDir: string): void {
  const kept = join(dataDir, `damaged-${new Date().toISOString().replaceAll(':', '-')}.sqlite`);
  for (const suffix of ['-wal', '']) {
    const file = databasePath(dataDir) + suffix;
    if (existsSync(file)) renameSync(file, kept + suffix);
  }
}
