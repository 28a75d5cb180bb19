import { randomUUID } from 'node:crypto';
import type { CatalogItem } from '../../../engine/core/catalog.ts';
import type { Database } from '../database.ts';

export interface Stock {
  items: readonly CatalogItem[];
  rulebook: object;
}

/** Fills a new forum's library. */
export function stockLibrary(db: Database, forumId: string, { items, rulebook }: Stock): void {
  const insert = db.prepare('INSERT INTO entries (forum_id, id, json) VALUES (?, ?, ?)');
  for (const { id, entry } of items) insert.run(forumId, id, JSON.stringify(entry));
  db.prepare('INSERT INTO catalogs (forum_id) VALUES (?)').run(forumId);
  db.prepare('INSERT INTO rulebooks (forum_id, id, name, json) VALUES (?, ?, ?, ?)').run(
    forumId,
    randomUUID(),
    'Standard rules',
    JSON.stringify(rulebook),
  );
}
