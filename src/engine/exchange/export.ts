import type { BaseEntry } from '../core/catalog.ts';
import { LIMITS } from '../core/limits.ts';
import { strong } from '../core/line.ts';
import { compareText, fold } from '../core/names.ts';
import { same } from '../core/same.ts';
import { each, stage, type Slices } from '../core/slices.ts';
import type { System } from '../core/system.ts';
import { placeInOrder, wordsOf } from '../library/columns.ts';
import { inWords } from '../library/form-schema.ts';
import type { ForumLibrary } from '../library/library.ts';
import { GAP, lineBlock, prose, type Block, type Document } from '../post/document.ts';
import { entryFieldsOf, kindsOf } from './fields.ts';
import { summaryOf } from './summary.ts';
import { cellOf } from './values.ts';

const LONG_TEXTS = ['description', 'notes'];

/** The limit that an import would refuse such a file for, or null if there is none. */
export function importLimitPassed(entries: number, bytes: number): string | null {
  if (entries > LIMITS.importRows) return `${LIMITS.importRows.toLocaleString('en')} entries`;
  return bytes > LIMITS.importBytes ? `${LIMITS.importBytes / 1e6} MB` : null;
}

/** A header and a row an entry. There is a column for each field in use, and for the everyday fields of their kinds. */
export function* gridOf(system: System, entries: readonly BaseEntry[]): Slices<string[][]> {
  const used = new Set(entries.flatMap((entry) => Object.keys(entry)));
  const present = new Set(entries.map(({ kind }) => kind));
  const kinds = kindsOf(system).filter(({ kind }) => present.has(kind) || entries.length === 0);
  const keys = [...entryFieldsOf(system).keys()]
    .filter((key) => !key.includes('.'))
    .filter((key) => used.has(key) || kinds.some(({ fields }) => fields.get(key)?.advanced === false))
    .sort((a, b) => LONG_TEXTS.indexOf(a) - LONG_TEXTS.indexOf(b));
  const rowOf = (entry: BaseEntry): string[] => {
    const fields = kinds.find(({ kind }) => kind === entry.kind)?.fields;
    return keys.map((key) => {
      const value: unknown = Reflect.get(entry, key);
      const isEmptyAsUsual =
        typeof value === 'object' && same(value, []) && same(fields?.get(key)?.schema.default, []);
      return isEmptyAsUsual ? '' : cellOf(value);
    });
  };
  return [keys.map(inWords), ...(yield* each(entries, rowOf))];
}

/** The entries for players to read, by kind and discipline, lowest rank first. An editor's notes stay out of it. */
export function* listDocument(
  library: ForumLibrary,
  title: string,
  entries: readonly BaseEntry[],
): Slices<Document> {
  const { system } = library;
  const placed = each(entries, (entry) => {
    const { discipline, rank = '' } = wordsOf(system, entry);
    const kind = kindsOf(system).findIndex((known) => known.kind === entry.kind);
    const group = [kindsOf(system)[kind]?.title, discipline].filter(Boolean).join(': ');
    return { entry, kind, group, rank: placeInOrder(system, 'rank', rank), name: fold(entry.name) };
  });
  const listed = (yield* stage(0, 0.3, placed)).sort(
    (a, b) =>
      a.kind - b.kind || compareText(a.group, b.group) || a.rank - b.rank || compareText(a.name, b.name),
  );
  const blocks = each(listed, ({ entry, group }, index): Block[] => {
    const heading: Block[] =
      group === listed[index - 1]?.group ? [] : [{ kind: 'subheading', text: group }, GAP];
    const mark = entry.example ? [' (an example)'] : [];
    return [
      GAP,
      ...heading,
      lineBlock([strong(entry.name), ...mark]),
      ...summaryOf(library, entry).flatMap(prose),
      ...prose(entry.description ?? ''),
    ];
  });
  return [{ kind: 'heading', text: title }, ...(yield* stage(0.3, 1, blocks)).flat()];
}
