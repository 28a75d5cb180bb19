import { z } from 'zod';
import type { BaseEntry } from '../core/catalog.ts';
import { exact, type Exact } from '../core/exact.ts';
import { LIMITS } from '../core/limits.ts';
import { isError } from '../core/problems.ts';
import { perObject } from '../core/remember.ts';
import { same } from '../core/same.ts';
import { each, stage, type Slices } from '../core/slices.ts';
import { numbersOf, titleOf } from './columns.ts';
import { countOf, putEntries } from './entries.ts';
import { documentOfKind, type ForumLibrary, type LibraryChange } from './library.ts';
import { vetEntry } from './vetting.ts';

const ROWS_SHOWN = 100;

export const idsSchema = z
  .array(z.string())
  .min(1, 'Tick some entries first.')
  .max(LIMITS.importRows * 2);
const amount = z.number().min(-1e9).max(1e9);

export const bulkEditSchema = z.strictObject({
  ids: idsSchema,
  field: z.string().refine((field) => !['name', 'kind'].includes(field), 'This cannot be changed in bulk.'),
  change: z.discriminatedUnion('how', [
    z.strictObject({ how: z.literal('percent'), amount }),
    z.strictObject({ how: z.literal('add'), amount }),
    z.strictObject({ how: z.literal('set'), value: z.union([z.string(), amount, z.boolean()]) }),
    z.strictObject({ how: z.literal('clear') }),
  ]),
});

export type BulkEdit = z.infer<typeof bulkEditSchema>;

/** What a bulk edit does to one entry. */
export type BulkRow = { id: string; name: string } & (
  | { outcome: 'changed'; before: string; after: string; entry: BaseEntry }
  | { outcome: 'left'; reason: string }
);

/** The number to two places or, where the field takes whole numbers only, the nearest whole one. */
function roundings(value: Exact): number[] {
  return [value.round(2).valueOf(), value.round().valueOf()];
}

function candidates({ change }: BulkEdit, now: unknown): unknown[] {
  switch (change.how) {
    case 'percent':
      return typeof now === 'number' ? roundings(exact(now).mul(exact(change.amount).add(100)).div(100)) : [];
    case 'add':
      return typeof now === 'number' ? roundings(exact(now).add(exact(change.amount))) : [];
    case 'set':
      return [change.value];
    case 'clear':
      return [undefined];
  }
}

/** A number left to the rulebook counts as the number that the rulebook gives. */
function fieldOf(library: ForumLibrary, entry: BaseEntry, field: string): unknown {
  const [, value] =
    [...Object.entries(entry), ...Object.entries(numbersOf(library, entry))].find(([key]) => key === field) ??
    [];
  return value;
}

const shown = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? 'blank');

function rowFor(library: ForumLibrary, id: string, edit: BulkEdit): BulkRow {
  const { value: old, archived } = documentOfKind(library, 'entry', id);
  const left = (reason: string): BulkRow => ({ id, name: old.name, outcome: 'left', reason });
  if (archived) return left('It is archived.');
  const now = fieldOf(library, old, edit.field);
  const others = Object.fromEntries(Object.entries(old).filter(([key]) => key !== edit.field));
  let reason = `It has no number for ${titleOf(library.system, edit.field).toLowerCase()}.`;
  for (const value of new Set(candidates(edit, now))) {
    const { value: entry, problems } = vetEntry(
      library,
      id,
      value === undefined ? others : { ...old, [edit.field]: value },
    );
    if (entry && same(entry, old)) return left('It is already so.');
    if (entry) {
      const after = shown(fieldOf(library, entry, edit.field));
      return { id, name: old.name, outcome: 'changed', before: shown(now), after, entry };
    }
    const message = problems.find(isError)?.message ?? reason;
    reason = message.startsWith('There is no field') ? 'It has no such field to set.' : message;
  }
  return left(reason);
}

const lastPreviewOf = perObject<ForumLibrary, { change: string; rows: Map<string, BulkRow> }>(() => ({
  change: '',
  rows: new Map(),
}));

/** The rows are kept, so that making the change has only to store them. */
function bulkRows(library: ForumLibrary, edit: BulkEdit): Slices<BulkRow[]> {
  const last = lastPreviewOf(library);
  const change = JSON.stringify([edit.field, edit.change]);
  if (last.change !== change) Object.assign(last, { change, rows: new Map() });
  // Another preview may begin while this one is put down.
  const { rows } = last;
  return each([...new Set(edit.ids)], (id) => {
    const row = rows.get(id) ?? rowFor(library, id, edit);
    rows.set(id, row);
    return row;
  });
}

export interface BulkPreview {
  changed: number;
  left: number;
  /** The first of those changed, then the first of those left. */
  shown: BulkRow[];
}

export function* previewBulkEdit(library: ForumLibrary, edit: BulkEdit): Slices<BulkPreview> {
  const rows = yield* bulkRows(library, edit);
  const changed = rows.filter(({ outcome }) => outcome === 'changed');
  const left = rows.filter(({ outcome }) => outcome === 'left');
  const shown = [...changed.slice(0, ROWS_SHOWN), ...left.slice(0, ROWS_SHOWN)];
  return { changed: changed.length, left: left.length, shown };
}

export function* bulkEdit(library: ForumLibrary, edit: BulkEdit): Slices<LibraryChange> {
  const rows = yield* stage(0, 0.3, bulkRows(library, edit));
  const put = yield* stage(
    0.3,
    1,
    putEntries(
      library,
      rows.filter((row) => row.outcome === 'changed'),
    ),
  );
  return { label: `Change the ${titleOf(library.system, edit.field).toLowerCase()} of ${countOf(put)}`, put };
}
