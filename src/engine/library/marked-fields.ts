import type { Problem } from '../core/refusal.ts';
import { isRecord } from '../core/same.ts';
import { membersOf, partsOf, type FormSchema } from './form-schema.ts';

/** What text in a field can be: the name of an entry of these kinds, or a formula of these names. */
type Mark = 'entryKinds' | 'formula';

function marksOf(field: FormSchema, mark: Mark): string[][] {
  return membersOf(field).flatMap((member) => [
    ...(member[mark] ? [member[mark]] : []),
    ...[member.items ?? []].flat().flatMap((item) => marksOf(item, mark)),
  ]);
}

/** The keys of the fields, at any depth, that bear the mark, each with all that its marks list. */
export function fieldsMarked(root: FormSchema, mark: Mark): ReadonlyMap<string, string[]> {
  const found = new Map<string, string[]>();
  function visit(node: FormSchema): void {
    for (const [key, field] of Object.entries(node.properties ?? {})) {
      for (const words of marksOf(field, mark))
        found.set(key, [...new Set([...(found.get(key) ?? []), ...words])]);
    }
    partsOf(node).forEach(visit);
  }
  visit(root);
  return found;
}

export interface MarkedText {
  path: Problem['path'];
  text: string;
  listed: string[];
}

/** The text that `value` holds in those fields. */
export function textsIn(value: unknown, fields: ReadonlyMap<string, string[]>): MarkedText[] {
  const found: MarkedText[] = [];
  function visit(inner: unknown, path: Problem['path'], listed: string[] | undefined): void {
    if (typeof inner === 'string' && listed) found.push({ path, text: inner, listed });
    else if (Array.isArray(inner)) inner.forEach((item, index) => visit(item, [...path, index], listed));
    else if (isRecord(inner))
      for (const key of Object.keys(inner)) visit(inner[key], [...path, key], fields.get(key));
  }
  visit(value, [], undefined);
  return found;
}
