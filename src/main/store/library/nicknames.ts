import { namesake } from '../../../engine/battle/shelf.ts';
import { entryNotes } from '../../../engine/core/catalog.ts';
import { fold } from '../../../engine/core/names.ts';
import type { Database } from '../database.ts';
import { putEntry } from './entries.ts';
import { shelfOf } from './shelf.ts';

/** From now on `words` mean the entry called `name`, and no longer any other. Words unfit for a nickname are let go. */
export function rememberNickname(db: Database, forumId: string, words: string, name: string): void {
  const shelf = shelfOf(db, forumId);
  const meant = shelf.find(name);
  const holder = shelf.find(words);
  if (!meant || holder === meant || namesake(shelf, words)) return;
  const nicknames = entryNotes.nicknames.safeParse([...(meant.entry.nicknames ?? []), words]);
  if (!nicknames.success) return;
  if (holder) {
    const others = holder.entry.nicknames?.filter((nickname) => fold(nickname) !== fold(words));
    putEntry(db, forumId, { id: holder.id, entry: { ...holder.entry, nicknames: others } });
  }
  putEntry(db, forumId, { id: meant.id, entry: { ...meant.entry, nicknames: nicknames.data } });
}
