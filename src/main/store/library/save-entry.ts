import { randomUUID } from 'node:crypto';
import { namesake } from '../../../engine/battle/shelf.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { accept } from '../../../engine/core/schema.ts';
import { systemById } from '../../../engine/systems/registry.ts';
import { refuseStale, write, type Database } from '../database.ts';
import { getForum } from '../forums.ts';
import { entryVersion, putEntry, type StoredEntry } from './entries.ts';
import { shelfOf } from './shelf.ts';

export interface EntryChange {
  /** Null, with version 0, for a new entry. */
  id: string | null;
  version: number;
  entry: unknown;
}

export function saveEntry(db: Database, forumId: string, change: EntryChange): StoredEntry {
  return write(db, () => {
    const entry = accept(systemById(getForum(db, forumId).system).schemas.entry, change.entry, 'The entry');
    const id = change.id ?? randomUUID();
    refuseStale(entry.name, entryVersion(db, forumId, id), change.version);
    const twin = namesake(shelfOf(db, forumId), entry.name);
    if (twin && twin.id !== id) throw new Refusal(`The catalog already has an entry called ${twin.entry.name}.`);
    return putEntry(db, forumId, { id, entry });
  });
}
