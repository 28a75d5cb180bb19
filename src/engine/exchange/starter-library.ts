import { starterItems } from '../battle/shelf.ts';
import type { System } from '../core/system.ts';
import { createLibrary, type EntryDocument, type ForumLibrary } from '../library/library.ts';

/** The library of a forum that has just been set up. */
export function starterLibrary(system: System): ForumLibrary {
  const documents = starterItems(system.starterCatalog).map(({ id, entry }): EntryDocument => ({
    kind: 'entry',
    id,
    value: entry,
    text: null,
    draft: null,
    archived: false,
  }));
  return createLibrary(system, new Map(documents.map((document) => [document.id, document])));
}
