import type { System } from '../core/system.ts';
import { isRecord } from './differences.ts';
import { formSchemaOf, membersOf, partsOf, type FormSchema } from './form-schema.ts';
import {
  oncePer,
  type CharacterDocument,
  type EntryDocument,
  type ForumLibrary,
  type RulebookDocument,
} from './library.ts';

function namesEntries(field: FormSchema): boolean {
  return membersOf(field).some(
    (member) => member.entryKinds !== undefined || [member.items ?? []].flat().some(namesEntries),
  );
}

function referringKeys(node: FormSchema): string[] {
  const own = Object.entries(node.properties ?? {}).filter(([, field]) => namesEntries(field));
  return [...own.map(([key]) => key), ...partsOf(node).flatMap(referringKeys)];
}

/** The fields, at any depth, whose text is the name of an entry. */
const keysOf = oncePer(({ schemas }: System) => ({
  entry: new Set(referringKeys(formSchemaOf(schemas.entry))),
  character: new Set(referringKeys(formSchemaOf(schemas.sheet))),
  rulebook: new Set(referringKeys(formSchemaOf(schemas.rulebook))),
}));

function namesIn(value: unknown, keys: ReadonlySet<string>, refers = false): string[] {
  if (typeof value === 'string') return refers ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => namesIn(item, keys, refers));
  return isRecord(value)
    ? Object.entries(value).flatMap(([key, inner]) => namesIn(inner, keys, keys.has(key)))
    : [];
}

export type User = EntryDocument | CharacterDocument | RulebookDocument;

/** For each entry's id, the entries, characters and rulebooks that name it. Archived entries use nothing. */
export const usersOf = oncePer((library: ForumLibrary): ReadonlyMap<string, ReadonlySet<User>> => {
  const users = new Map<string, Set<User>>();
  for (const user of library.documents.values()) {
    if (user.kind === 'entry' && user.archived) continue;
    for (const name of namesIn(user.value, keysOf(library.system)[user.kind])) {
      const id = library.shelf.find(name)?.id;
      if (id !== undefined && id !== user.id) users.set(id, (users.get(id) ?? new Set()).add(user));
    }
  }
  return users;
});
