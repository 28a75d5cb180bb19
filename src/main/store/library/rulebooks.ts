import type { Database } from '../database.ts';

export interface StoredRulebook {
  id: string;
  name: string;
  rulebook: object;
  version: number;
}

/** The first is the one that a new battle is offered. */
export function listRulebooks(db: Database, forumId: string): StoredRulebook[] {
  return db
    .prepare<[string], { id: string; name: string; json: string; version: number }>(
      'SELECT id, name, json, version FROM rulebooks WHERE forum_id = ? ORDER BY rowid',
    )
    .all(forumId)
    .map(({ json, ...row }) => ({ ...row, rulebook: JSON.parse(json) as object }));
}
