import { squash } from '../../../engine/exchange/fields.ts';
import type { Database } from '../database.ts';

/** Where the forum's editor has sent columns before, by squashed header. */
export function rememberedMapping(db: Database, forumId: string): Map<string, string> {
  const rows = db.prepare<[string], [string, string]>(
    'SELECT header, field FROM import_mappings WHERE forum_id = ?',
  );
  return new Map(rows.raw().all(forumId));
}

export function rememberMapping(
  db: Database,
  forumId: string,
  homes: readonly (readonly [header: string, field: string])[],
): void {
  const upsert = db.prepare(
    'INSERT INTO import_mappings (forum_id, header, field) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET field = excluded.field',
  );
  for (const [header, field] of homes) if (squash(header) !== '') upsert.run(forumId, squash(header), field);
}
