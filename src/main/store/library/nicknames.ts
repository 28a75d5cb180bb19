import { fold } from '../../../engine/core/names.ts';
import { finished } from '../../../engine/core/slices.ts';
import { forgetNickname, learnNickname } from '../../../engine/library/entries.ts';
import type { Database } from '../database.ts';
import { libraryOf } from './documents.ts';
import { hasGesture, takeStep } from './steps.ts';

/**
 * Part of a battle's action, and a step of its own in the library's history. `name` is null for words that are only
 * chat, which takes back a nickname that an answer taught and leaves one that an editor wrote.
 */
export function rememberNickname(db: Database, forumId: string, words: string, name: string | null): void {
  const library = libraryOf(db, forumId);
  const lesson = `nickname ${fold(words)}`;
  if (name !== null) finished(takeStep(db, forumId, learnNickname(library, words, name), lesson));
  else if (hasGesture(db, forumId, lesson)) finished(takeStep(db, forumId, forgetNickname(library, words)));
}
