import { placeOf } from '../core/refusal.ts';
import { same } from '../core/same.ts';
import { differences } from '../library/differences.ts';
import { settingsOf } from '../library/house-rules.ts';
import type { ForumLibrary } from '../library/library.ts';
import { entryFieldsOf } from './fields.ts';
import { entryReplaced, type ReviewedRow } from './review.ts';
import { shownCell } from './values.ts';

export interface FieldChange {
  field: string;
  before: string;
  after: string;
}

export function changesIn(library: ForumLibrary, row: ReviewedRow): FieldChange[] {
  if (row.outcome !== 'changed') return [];
  const fields = entryFieldsOf(library.system);
  return differences(entryReplaced(library, row)?.value, row.entry).map(({ path, before, after }) => ({
    field: fields.get(path.join('.'))?.title ?? placeOf(path),
    before: shownCell(before),
    after: shownCell(after),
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
