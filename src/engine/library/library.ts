import { createShelf, type Shelf } from '../battle/shelf.ts';
import type { BaseEntry } from '../core/catalog.ts';
import { Refusal } from '../core/refusal.ts';
import { perObject } from '../core/remember.ts';
import { accept } from '../core/schema.ts';
import type { BaseSheet, Library, System } from '../core/system.ts';

interface Written<Value> {
  id: string;
  /** What battles use. It has passed every check. */
  value: Value;
  /** The value as its editor typed it, comments and all. Null when nobody has. */
  text: string | null;
  /** Later text with a fault in it: kept, and never used. */
  draft: string | null;
}

export type EntryDocument = Written<BaseEntry> & { kind: 'entry'; archived: boolean };
/** The `chosen` rulebook is the one that new battles start with, and that the catalog is checked against. */
export type RulebookDocument = Written<object> & { kind: 'rulebook'; name: string; chosen: boolean };
/** A sheet gets its team when it joins a battle. */
export type CharacterDocument = Written<Omit<BaseSheet, 'team'>> & { kind: 'character' };
export type LibraryDocument = EntryDocument | RulebookDocument | CharacterDocument;

/** A forum's catalog, rulebooks and roster at one moment. It is never changed, so what is worked out from it can be kept. */
export interface ForumLibrary extends Library {
  system: System;
  documents: ReadonlyMap<string, LibraryDocument>;
  entries: readonly EntryDocument[];
  rulebooks: readonly RulebookDocument[];
  characters: readonly CharacterDocument[];
  /** The entries that are not archived. */
  shelf: Shelf;
}

/** One action on a library, which is one undo step. */
export interface LibraryChange {
  label: string;
  put: LibraryDocument[];
  remove?: string[];
  /** What the editor should know about how it went. */
  notice?: string;
}

export function createLibrary(system: System, documents: ReadonlyMap<string, LibraryDocument>): ForumLibrary {
  const all = [...documents.values()];
  const entries = all.filter((document) => document.kind === 'entry');
  const rulebooks = all.filter((document) => document.kind === 'rulebook');
  const characters = all.filter((document) => document.kind === 'character');
  const shelf = createShelf(
    entries.filter(({ archived }) => !archived).map(({ id, value }) => ({ id, entry: value })),
  );
  const rulebook = rulebooks.find(({ chosen }) => chosen)?.value ?? defaultRulebook(system);
  return {
    system,
    documents,
    entries,
    rulebooks,
    characters,
    shelf,
    catalog: shelf.catalog,
    rulebook,
  };
}

export function changed(
  library: ForumLibrary,
  { put, remove = [] }: Omit<LibraryChange, 'label'>,
): ForumLibrary {
  const documents = new Map(library.documents);
  for (const document of put) documents.set(document.id, document);
  for (const id of remove) documents.delete(id);
  return createLibrary(library.system, documents);
}

export const defaultRulebook = perObject((system: System): object =>
  accept(system.schemas.rulebook, {}, 'The default rulebook'),
);

export function nameOf(document: LibraryDocument): string {
  return document.kind === 'rulebook' ? document.name : document.value.name;
}

export function documentOf(library: ForumLibrary, id: string): LibraryDocument {
  const document = library.documents.get(id);
  if (!document) throw new Refusal('This is no longer in the library.', 'not-found');
  return document;
}

export function documentOfKind<Kind extends LibraryDocument['kind']>(
  library: ForumLibrary,
  kind: Kind,
  id: string,
): Extract<LibraryDocument, { kind: Kind }> {
  const document = documentOf(library, id);
  if (document.kind !== kind) throw new Refusal(`${nameOf(document)} is no ${kind}.`);
  return document as Extract<LibraryDocument, { kind: Kind }>;
}
