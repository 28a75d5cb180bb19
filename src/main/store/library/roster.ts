import type { BaseSheet } from '../../../engine/core/system.ts';
import type { Database } from '../database.ts';

export interface StoredSheet {
  id: string;
  sheet: BaseSheet;
  version: number;
}

export function listRoster(db: Database, forumId: string): StoredSheet[] {
  return db
    .prepare<[string], { id: string; json: string; version: number }>(
      'SELECT id, json, version FROM roster WHERE forum_id = ? ORDER BY rowid',
    )
    .all(forumId)
    .map(({ json, ...row }) => ({ ...row, sheet: JSON.parse(json) as BaseSheet }));
}
