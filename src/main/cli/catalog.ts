import { listOf } from '../../engine/core/names.ts';
import { Refusal, within } from '../../engine/core/refusal.ts';
import { finished } from '../../engine/core/slices.ts';
import type { System } from '../../engine/core/system.ts';
import type { CellProblem } from '../../engine/exchange/candidate.ts';
import { squash } from '../../engine/exchange/fields.ts';
import { AS_NOTE } from '../../engine/exchange/mapping.ts';
import type { DecimalMark } from '../../engine/exchange/numbers.ts';
import { planPack, planTable, readingOf, type Plan, type Source } from '../../engine/exchange/plan.ts';
import { OUTCOMES } from '../../engine/exchange/review.ts';
import { starterLibrary } from '../../engine/exchange/starter-library.ts';
import { systemById } from '../../engine/systems/registry.ts';
import { readSource } from '../reading/read-source.ts';
import { readBytes } from '../reading/files.ts';
import { pairsOfMap, readMap } from './column-map.ts';
import { BAD_INPUT, printable } from './output.ts';

export interface CatalogOptions {
  system?: string;
  map?: string;
  sheet?: string;
  kind?: string;
  decimal?: DecimalMark;
  json?: true;
}

interface Finding extends Pick<CellProblem, 'severity' | 'column' | 'message'> {
  /** Null for the file as a whole. */
  row: number | null;
  name: string | null;
}

function planned(
  system: System,
  source: Source,
  options: CatalogOptions,
): { plan: Plan; unit: string; remarks: string[] } {
  if ('pack' in source) {
    const library = starterLibrary(systemById(options.system ?? source.pack.system));
    return { plan: finished(planPack(library, source.pack, true)), unit: 'Item', remarks: [] };
  }
  const { tables } = source;
  const table = tables.find(
    ({ name }) => options.sheet === undefined || squash(name) === squash(options.sheet),
  );
  const names = (listed: (typeof tables)[number][]): string => listOf(listed.map(({ name }) => `"${name}"`));
  if (!table)
    throw new Refusal(`--sheet: there is no sheet called "${options.sheet}", only ${names(tables)}.`);
  const columns = readMap(system, table, options.map ?? '');
  const choices = {
    columns,
    remembered: new Map(),
    usual: {},
    kind: options.kind ?? null,
    decimal: options.decimal ?? null,
  };
  const reading = readingOf(starterLibrary(system), table, choices);
  if (!reading.mapping.includes('name'))
    throw new Refusal(
      `No column holds the names. Say which with --map name=COLUMN. There are ${listOf(table.headers)}.`,
    );
  const notes = table.headers.filter(
    (_, column) =>
      reading.mapping[column] === AS_NOTE && table.rows.some(({ cells }) => (cells[column] ?? '') !== ''),
  );
  const others = options.sheet === undefined ? tables.slice(1) : [];
  const remarks = [
    table.hasHeader ? [] : 'There is no header row.',
    notes.length > 0 ? `Kept as notes: ${listOf(notes)}. Give a column a field with --map.` : [],
    others.length > 0 ? `Only "${table.name}" was read. Choose among ${names(others)} with --sheet.` : [],
  ].flat();
  return { plan: finished(planTable(reading)), unit: table.unit, remarks };
}

/** Reads a file as a new forum's import would, and stores nothing. */
export async function checkCatalog(file: string, options: CatalogOptions): Promise<void> {
  const system = systemById(options.system ?? 'shinobi-way');
  const mapped = new Set(
    pairsOfMap(options.map ?? '')
      .map(([, column]) => squash(column))
      .filter((column) => column.length > 1),
  );
  const source = await readSource(system, file, await readBytes(file), mapped).catch((error: unknown) =>
    within(file, () => {
      throw error;
    }),
  );
  const { plan, unit, remarks } = within(file, () => planned(system, source, options));
  const problems = [
    ...remarks.map((message): Finding => ({
      severity: 'warning',
      row: null,
      name: null,
      column: null,
      message,
    })),
    ...plan.rows.flatMap(({ at, name, problems: found }) =>
      found.map(({ severity, column, message, ambiguous }): Finding => ({
        severity,
        row: at,
        name,
        column,
        message: ambiguous ? message.replace(/\.$/, ' with --decimal.') : message,
      })),
    ),
  ];
  const errorsLast = problems.toSorted(
    (a, b) => Number(a.severity === 'error') - Number(b.severity === 'error'),
  );
  const findings = errorsLast.map(({ severity, row, name, column, message }) => {
    const place = [
      file,
      row !== null && `${unit.toLowerCase()} ${row}${name ? ` (${name.slice(0, 80)})` : ''}`,
      column,
    ];
    return `${severity === 'warning' ? 'Warning: ' : ''}${place.filter(Boolean).join(', ')}: ${message}`;
  });
  if (findings.length > 0) console.error(printable(findings));
  if (problems.some(({ severity }) => severity === 'error')) process.exitCode = BAD_INPUT;

  const entries = plan.rows.flatMap(({ entry }) => entry ?? []);
  if (options.json) return console.log(JSON.stringify({ entries, problems }, null, 2));
  const counts = OUTCOMES.map(
    (outcome) => `${plan.rows.filter((row) => row.outcome === outcome).length} ${outcome}`,
  );
  console.log(
    printable([
      ...entries.map(({ kind, name }) => `${name} (${kind})`),
      `${counts.join(', ')}. Nothing was stored.`,
    ]),
  );
}
