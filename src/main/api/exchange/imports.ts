import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { Refusal } from '../../../engine/core/refusal.ts';
import { DECIMAL_MARKS } from '../../../engine/exchange/numbers.ts';
import {
  changeOf,
  planPack,
  planTable,
  readingOf,
  type Plan,
  type Source,
} from '../../../engine/exchange/plan.ts';
import type { Reading } from '../../../engine/exchange/read-row.ts';
import type { Slices } from '../../../engine/exchange/review.ts';
import { write, type Database } from '../../store/database.ts';
import { libraryOf } from '../../store/library/documents.ts';
import { takeStep } from '../../store/library/steps.ts';
import { rememberedMapping, rememberMapping } from './mappings.ts';
import { previewOf, type Preview } from './preview.ts';
import { readSource } from './read-source.ts';

/** The longest that another request waits for a preview. */
const SLICE_MS = 40;
const IMPORTS_KEPT = 2;

export const choicesSchema = z.strictObject({
  table: z.int().min(0).default(0),
  /** A column's place and its home, the latest choice first. */
  columns: z.array(z.tuple([z.int().min(0), z.string()])).default([]),
  kind: z.string().nullable().default(null),
  usual: z.record(z.string(), z.string()).default({}),
  decimal: z.enum(DECIMAL_MARKS).nullable().default(null),
  withRulebook: z.boolean().default(true),
});

export type Choices = z.infer<typeof choicesSchema>;

export interface Opened {
  id: string;
  name: string;
  /** None for a pack. */
  tables: { name: string; rows: number }[];
}

export interface Progress {
  /** Names one set of choices, so that what is stored is what was shown. */
  run: string;
  share: number;
  /** Once it is done. */
  preview: Preview | null;
}

interface Run {
  id: string;
  choices: Choices;
  reading: Reading | null;
  slices: Slices<Plan>;
  plan: Plan | null;
}

interface Import {
  forumId: string;
  name: string;
  source: Source;
  run: Run | null;
}

// An import moves only when it is asked for its next slice, so to cancel one is to stop asking.
const imports = new Map<string, Import>();

function importOf(id: string): Import {
  const found = imports.get(id);
  if (!found) throw new Refusal('That import is no longer open. Choose the file again.', 'not-found');
  return found;
}

function runOf(id: string, runId: string): Run {
  const { run } = importOf(id);
  if (run?.id !== runId) throw new Refusal('A newer preview has taken the place of this one.', 'conflict');
  return run;
}

export function planOf(id: string, runId: string): Plan {
  const { plan } = runOf(id, runId);
  if (!plan) throw new Refusal('The preview is not ready yet.', 'conflict');
  return plan;
}

export async function openImport(
  db: Database,
  forumId: string,
  name: string,
  bytes: Uint8Array,
): Promise<Opened> {
  const mapped = new Set(rememberedMapping(db, forumId).keys());
  const source = await readSource(libraryOf(db, forumId).system, name, bytes, mapped);
  const id = randomUUID();
  imports.set(id, { forumId, name, source, run: null });
  for (const abandoned of [...imports.keys()].slice(0, -IMPORTS_KEPT)) imports.delete(abandoned);
  const tables = 'tables' in source ? source.tables : [];
  return { id, name, tables: tables.map((table) => ({ name: table.name, rows: table.rows.length })) };
}

export function closeImport(id: string): void {
  imports.delete(id);
}

export function nextSlice(id: string, runId: string): Progress {
  const run = runOf(id, runId);
  let share = 0;
  for (const until = performance.now() + SLICE_MS; !run.plan && performance.now() < until;) {
    const step = run.slices.next();
    if (step.done) run.plan = step.value;
    else share = step.value;
  }
  return { run: runId, share: run.plan ? 1 : share, preview: run.plan && previewOf(run.plan, run.reading) };
}

export function startPreview(db: Database, id: string, choices: Choices): Progress {
  const open = importOf(id);
  const { source, forumId } = open;
  const library = libraryOf(db, forumId);
  const run = { id: randomUUID(), choices, plan: null };
  if ('pack' in source)
    open.run = { ...run, reading: null, slices: planPack(library, source.pack, choices.withRulebook) };
  else {
    const remembered = rememberedMapping(db, forumId);
    const table = source.tables[choices.table] ?? source.tables[0];
    const reading = readingOf(library, table, { ...choices, columns: new Map(choices.columns), remembered });
    open.run = { ...run, reading, slices: planTable(reading) };
  }
  return nextSlice(id, run.id);
}

/** Stores the previewed rows that are sound, all at once and as one undo step. */
export function storeImport(db: Database, id: string, runId: string): void {
  const { forumId, name } = importOf(id);
  const { reading, choices } = runOf(id, runId);
  const plan = planOf(id, runId);
  write(db, () => {
    if (libraryOf(db, forumId) !== plan.library)
      throw new Refusal(
        'The catalog has changed since this preview was made. Look it over again.',
        'conflict',
      );
    takeStep(db, forumId, changeOf(plan, name, randomUUID));
    if (!reading?.table.hasHeader) return;
    const { table, mapping } = reading;
    rememberMapping(
      db,
      forumId,
      choices.columns.map(([column]) => [table.headers[column] ?? '', mapping[column] ?? '']),
    );
  });
}
