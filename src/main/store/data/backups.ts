import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Database } from '../database.ts';
import { surplus } from './thinning.ts';
import { troubleIn } from './troubles.ts';

const REASONS = ['automatic', 'by-hand', 'before-restore', 'before-upgrade'] as const;
export type BackupReason = (typeof REASONS)[number];

export interface Backup {
  name: string;
  reason: BackupReason;
  at: number;
  bytes: number;
}

const NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z)-(.+)\.hantei-backup$/;

export const backupsDir = (dataDir: string): string => join(dataDir, 'backups');

/** Newest first. */
export function listBackups(dataDir: string): Backup[] {
  const folder = backupsDir(dataDir);
  const backups = (existsSync(folder) ? readdirSync(folder) : []).flatMap((name): Backup[] => {
    const [, hour, minute, second, word] = NAME.exec(name) ?? [];
    const reason = REASONS.find((known) => known === word);
    if (!reason) return [];
    return [
      {
        name,
        reason,
        at: Date.parse(`${hour}:${minute}:${second}`),
        bytes: statSync(join(folder, name)).size,
      },
    ];
  });
  return backups.sort((a, b) => b.at - a.at);
}

export function isSound(db: Database): boolean {
  return db.pragma('quick_check(1)', { simple: true }) === 'ok';
}

/** The copy gets its name only once it is whole and sound, so a damaged database never displaces a good backup. */
export async function makeBackup(db: Database, dataDir: string, reason: BackupReason): Promise<string> {
  const folder = backupsDir(dataDir);
  const partial = join(folder, 'unfinished');
  mkdirSync(folder, { recursive: true });
  rmSync(partial, { force: true });
  try {
    await db.backup(partial);
    const copy = new Sqlite(partial);
    try {
      // One file with nothing beside it, so that it can be carried off on its own.
      copy.pragma('journal_mode = DELETE');
      if (!isSound(copy)) throw troubleIn(dataDir, 'damaged');
    } finally {
      copy.close();
    }
    const name = `${new Date().toISOString().replaceAll(':', '-')}-${reason}.hantei-backup`;
    renameSync(partial, join(folder, name));
    return name;
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Only automatic backups are ever removed. */
export function thinBackups(dataDir: string): void {
  const automatic = listBackups(dataDir).filter(({ reason }) => reason === 'automatic');
  for (const { name } of surplus(automatic, Date.now())) rmSync(join(backupsDir(dataDir), name));
}
