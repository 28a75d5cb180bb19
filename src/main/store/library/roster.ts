import { compareText, fold } from '../../../engine/core/names.ts';
import type { CharacterDocument } from '../../../engine/library/library.ts';
import type { Database } from '../database.ts';
import { libraryOf } from './documents.ts';

export interface StoredSheet {
  id: string;
  sheet: CharacterDocument['value'];
  hasDraft: boolean;
}

export function listRoster(db: Database, forumId: string): StoredSheet[] {
  return libraryOf(db, forumId)
    .characters.map(({ id, value, draft }) => ({ id, sheet: value, hasDraft: draft !== null }))
    .sort((a, b) => compareText(fold(a.sheet.name), fold(b.sheet.name)));
}
