import { createShelf, type Shelf } from '../../../engine/battle/shelf.ts';
import type { Database } from '../database.ts';
import { listEntries } from './entries.ts';

const shelves = new WeakMap<Database, Map<string, { stamp: unknown; shelf: Shelf }>>();

/** The forum's catalog as it is now. It is read again only after an entry has changed. */
export function shelfOf(db: Database, forumId: string): Shelf {
  const byForum = shelves.get(db) ?? new Map<string, { stamp: unknown; shelf: Shelf }>();
  shelves.set(db, byForum);
  const stamp = db.prepare('SELECT stamp FROM catalogs WHERE forum_id = ?').pluck().get(forumId);
  const kept = byForum.get(forumId);
  if (kept && kept.stamp === stamp) return kept.shelf;
  const shelf = createShelf(listEntries(db, forumId).map(({ id, entry }) => ({ id, entry })));
  byForum.set(forumId, { stamp, shelf });
  return shelf;
}
