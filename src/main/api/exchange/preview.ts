import type { CellProblem } from '../../../engine/exchange/candidate.ts';
import { changesIn, changesOfRules, type FieldChange } from '../../../engine/exchange/changes.ts';
import { entryFieldsOf, kindsOf } from '../../../engine/exchange/fields.ts';
import { AS_NOTE, lackingChoices, LEFT_OUT, samplesOf } from '../../../engine/exchange/mapping.ts';
import type { Plan } from '../../../engine/exchange/plan.ts';
import type { Reading } from '../../../engine/exchange/read-row.ts';
import type { Outcome, ReviewedRow } from '../../../engine/exchange/review.ts';
import { summaryOf } from '../../../engine/exchange/summary.ts';

interface Choice {
  value: string;
  label: string;
}

export interface TablePreview {
  unit: string;
  hasHeader: boolean;
  columns: { header: string; samples: string[]; home: string }[];
  /** Besides the fields, which are grouped by the first kind that has them. */
  otherHomes: Choice[];
  fields: { group: string; choices: Choice[] }[];
  kind: string;
  kinds: Choice[];
  /** What every entry needs and no column holds. */
  lacking: { key: string; title: string; choices: Choice[] }[];
}

export interface Preview {
  counts: Record<Outcome, number>;
  ambiguous: boolean;
  /** Null for a pack. */
  table: TablePreview | null;
  /** The pack's rulebook, where it differs from the one in use. */
  rulebook: { name: string; changes: FieldChange[] } | null;
}

export interface PreviewRow {
  at: number;
  name: string;
  outcome: Outcome;
  summary: string[];
  changes: FieldChange[];
  problems: CellProblem[];
}

const SAMPLES_SHOWN = 3;

function tablePreview({ library: { system }, table, mapping, kind }: Reading): TablePreview {
  const placed = new Set<string>();
  const fields = [kind, ...kindsOf(system).filter((other) => other !== kind)].map(
    ({ title, fields: own }) => {
      const fresh = [...own.values()].filter(({ key }) => !placed.has(key) && entryFieldsOf(system).has(key));
      for (const { key } of fresh) placed.add(key);
      return { group: title, choices: fresh.map((field) => ({ value: field.key, label: field.title })) };
    },
  );
  return {
    unit: table.unit,
    hasHeader: table.hasHeader,
    columns: table.headers.map((header, column) => ({
      header,
      samples: samplesOf(table, column, SAMPLES_SHOWN).map((text) => text.slice(0, 60)),
      home: mapping[column] ?? AS_NOTE,
    })),
    otherHomes: [
      { value: AS_NOTE, label: 'Keep as a note' },
      { value: LEFT_OUT, label: 'Leave out' },
    ],
    fields: fields.filter(({ choices }) => choices.length > 0),
    lacking: lackingChoices(kind, mapping).map(({ key, title, schema }) => ({
      key,
      title,
      choices: Object.entries(schema.labels ?? {}).map(([value, label]) => ({ value, label })),
    })),
    kind: kind.kind,
    kinds: kindsOf(system).map((one) => ({ value: one.kind, label: one.title })),
  };
}

export function previewOf({ library, rows, rulebooks: [rulebook] }: Plan, reading: Reading | null): Preview {
  const counts = { faulty: 0, new: 0, changed: 0, unchanged: 0, skipped: 0 };
  for (const { outcome } of rows) counts[outcome]++;
  return {
    counts,
    ambiguous: rows.some(({ problems }) => problems.some(({ ambiguous }) => ambiguous)),
    table: reading && tablePreview(reading),
    rulebook: rulebook ? { name: rulebook.name, changes: changesOfRules(library, rulebook.value) } : null,
  };
}

export function previewRow({ library }: Plan, row: ReviewedRow): PreviewRow {
  const { at, name, outcome, problems, entry } = row;
  const summary = entry ? summaryOf(library, entry) : [];
  return { at, name: name.slice(0, 100), outcome, summary, changes: changesIn(library, row), problems };
}
