import type { Database } from '../database.ts';
import { libraryOf } from './documents.ts';

export interface StoredRulebook {
  id: string;
  name: string;
  rulebook: object;
  chosen: boolean;
}

/** The first is the one that a new battle is offered. */
export function listRulebooks(db: Database, forumId: string): StoredRulebook[] {
  return libraryOf(db, forumId)
    .rulebooks.map(({ id, name, value, chosen }) => ({ id, name, rulebook: value, chosen }))
    .sort((a, b) => Number(b.chosen) - Number(a.chosen));
}
