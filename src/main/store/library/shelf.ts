import type { Shelf } from '../../../engine/battle/shelf.ts';
import type { Database } from '../database.ts';
import { libraryOf } from './documents.ts';

/** The forum's catalog as it is now. */
export function shelfOf(db: Database, forumId: string): Shelf {
  return libraryOf(db, forumId).shelf;
}
