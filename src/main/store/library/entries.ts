import type { BaseEntry, CatalogItem } from '../../../engine/core/catalog.ts';
import type { Database } from '../database.ts';

export interface StoredEntry extends CatalogItem {
  version: number;
}

export function listEntries(db: Database, forumId: string): StoredEntry[] {
  return db
    .prepare<[string], { id: string; json: string; version: number }>(
      'SELECT id, json, version FROM entries WHERE forum_id = ? ORDER BY rowid',
    )
    .all(forumId)
    .map(({ id, json, version }) => ({ id, entry: JSON.parse(json) as BaseEntry, version }));
}

/** 0 for an entry that is not there. */
export function entryVersion(db: Database, forumId: string, id: string): number {
  const version = db.prepare<[string, string], number>(
    'SELECT version FROM entries WHERE forum_id = ? AND id = ?',
  );
  return version.pluck().get(forumId, id) ?? 0;
}

export function putEntry(db: Database, forumId: string, { id, entry }: CatalogItem): StoredEntry {
  db.prepare(
    `INSERT INTO entries (forum_id, id, json) VALUES (?, ?, ?)
     ON CONFLICT DO UPDATE SET json = excluded.json, version = version + 1`,
  ).run(forumId, id, JSON.stringify(entry));
  return { id, entry, version: entryVersion(db, forumId, id) };
}
