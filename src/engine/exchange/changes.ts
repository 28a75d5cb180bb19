import { placeOf } from '../core/refusal.ts';
import { same } from '../core/same.ts';
import { differences } from '../library/differences.ts';
import { placeInWords, valueInWords } from '../library/form-words.ts';
import { settingsOf } from '../library/house-rules.ts';
import type { ForumLibrary } from '../library/library.ts';
import { entryReplaced, type ReviewedRow } from './review.ts';

export interface FieldChange {
  field: string;
  before: string;
  after: string;
}

export function changesIn(library: ForumLibrary, row: ReviewedRow): FieldChange[] {
  if (row.outcome !== 'changed') return [];
  const schema = library.system.schemas.entry;
  const old = entryReplaced(library, row)?.value;
  return differences(old, row.entry).map(({ path, after }) => ({
    field: placeInWords(schema, after === undefined ? old : row.entry, path),
    before: valueInWords(schema, old, path),
    after: valueInWords(schema, row.entry, path),
  }));
}

/** From the rulebook in use to another, in the words of the Rules page. */
export function changesOfRules({ system, rulebook }: ForumLibrary, other: object): FieldChange[] {
  const ours = new Map(settingsOf(system, rulebook).map((setting) => [placeOf(setting.path), setting]));
  return settingsOf(system, other).flatMap(({ path, titles, value, now }) => {
    const old = ours.get(placeOf(path));
    return same(old?.value, value) ? [] : { field: titles.join(' · '), before: old?.now ?? '', after: now };
  });
}
