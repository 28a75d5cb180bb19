import { same } from '../../../engine/core/same.ts';
import { documentOfKind, nameOf, type LibraryDocument } from '../../../engine/library/library.ts';
import { usersOf } from '../../../engine/library/references.ts';
import type { Database } from '../database.ts';
import { libraryOf } from './documents.ts';

export interface Uses {
  documents: { id: string; kind: LibraryDocument['kind']; name: string }[];
  /** Those that are not over. One that is `behind` holds another version of the entry. */
  battles: { id: string; title: string; behind: boolean }[];
}

export function usesOf(db: Database, forumId: string, id: string): Uses {
  const library = libraryOf(db, forumId);
  const { value } = documentOfKind(library, 'entry', id);
  const battles = db
    .prepare<[string, string], { id: string; title: string; pinned: string }>(
      `SELECT battles.id, summary ->> 'title' AS title, pin.value -> 'entry' AS pinned
       FROM battles
       JOIN steps ON steps.battle_id = battles.id AND position = cursor
       JOIN pieces ON pieces.battle_id = battles.id AND hash = steps.battle ->> '$.pins.entries'
       JOIN json_each(pieces.json) AS pin
       WHERE forum_id = ? AND binned_at IS NULL AND summary ->> 'phase' <> 'over' AND pin.value ->> 'id' = ?
       ORDER BY changed_at DESC`,
    )
    .all(forumId, id);
  const essence = (entry: unknown): object => ({ ...(entry as object), nicknames: undefined });
  return {
    documents: [...(usersOf(library).get(id) ?? [])].map((user) => ({
      id: user.id,
      kind: user.kind,
      name: nameOf(user),
    })),
    battles: battles.map(({ pinned, ...battle }) => ({
      ...battle,
      behind: !same(essence(JSON.parse(pinned)), essence(value)),
    })),
  };
}
