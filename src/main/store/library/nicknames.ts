import { learnNickname } from '../../../engine/library/entries.ts';
import type { Database } from '../database.ts';
import { libraryOf } from './documents.ts';
import { takeStep } from './steps.ts';

/** Part of a battle's action, and a step of its own in the library's history. */
export function rememberNickname(db: Database, forumId: string, words: string, name: string): void {
  takeStep(db, forumId, learnNickname(libraryOf(db, forumId), words, name));
}
