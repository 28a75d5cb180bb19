import { Refusal } from '../core/refusal.ts';
import type { System } from '../core/system.ts';
import { entryFieldsOf, squash } from './fields.ts';
import { isKnownHeader, isVague, meaningsOfHeader } from './headers.ts';
import { choiceInHeading } from './headings.ts';
import { labelledLines, type Labelled } from './labelled-lines.ts';
import { tableOfPairs } from './records.ts';
import type { Table } from './table.ts';

const NAME_AND_RANK = /^(.{1,200}?) ?(?:[-–—|,:] ?|[([])(?:(\p{L})[ -]rank|rank:? (\p{L}))[)\].]*$/iu;
const NAME_AND_KANJI =
  /^(.{1,200}?) ?[(（]([^()（）]*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][^()（）]*)[)）]$/u;
const LONGEST_TITLE = 120;
const START_LENGTH = 50_000;
/** Some thousands of jutsu, which is far more than a thread's page holds, and can be read in one go. */
const MOST_LENGTH = 2_000_000;

interface Line extends Labelled {
  /** What makes two labels the same. Null for a label that is not known, or none. */
  field: string | null;
  runsOn: boolean;
}

/** "Wind Slash (風斬) - E Rank" says three things. */
export function partsOfTitle(title: string): { name: string; rank?: string; kanji?: string } {
  const [, named = title, before, after] = NAME_AND_RANK.exec(title) ?? [];
  const [, name = named, kanji] = (named.length <= LONGEST_TITLE && NAME_AND_KANJI.exec(named)) || [];
  return { name, rank: before ?? after, kanji };
}

export const withoutKanji = (text: string): string => NAME_AND_KANJI.exec(text)?.[1] ?? text;

const couldBeTitle = (line: Line | undefined): boolean =>
  line?.field === null && line.text.length <= LONGEST_TITLE && !/[.!?:]$/.test(line.text);

/** A template ends where one of its labels comes round again. The next begins with that paragraph, or its title. */
function templatesIn(lines: readonly Line[]): Line[][] {
  const isTitled = !lines.some(({ field }) => field === 'name');
  const starts = [0];
  const seen = new Map<string, number>();
  let [paragraph, lastKnown] = [0, -1];
  lines.forEach((line, index) => {
    if (line.opens) paragraph = index;
    const isTitle = isTitled && line.field === null && partsOfTitle(line.text).rank !== undefined;
    const field = isTitle ? 'title' : line.field;
    if (field === null) return;
    const earlier = seen.get(field) ?? -1;
    if (earlier >= (starts.at(-1) ?? 0)) {
      const opensLate = field === 'name' && lastKnown < paragraph;
      const start = paragraph > earlier && !isTitle && !opensLate ? paragraph : index;
      const hasTitleAbove =
        isTitled &&
        !isTitle &&
        lines[start]?.field !== null &&
        start - 1 > earlier &&
        couldBeTitle(lines[start - 1]);
      const headed =
        opensLate && paragraph > earlier && couldBeTitle(lines[paragraph]) && index - paragraph === 1;
      starts.push(start - Number(hasTitleAbove || headed));
    }
    seen.set(field, index);
    lastKnown = index;
  });
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}

type Template = Parameters<typeof tableOfPairs>[2][number];

const isLabel = ({ field, text }: Line): boolean => field !== null || partsOfTitle(text).rank !== undefined;

function outside({ at, text }: Line): Template {
  return { at, pairs: [['Name', text]], setAside: 'This stands outside any template.' };
}

function readTemplate(lines: readonly Line[]): Template[] {
  const firstKnown = lines.findIndex(({ field }) => field !== null);
  const above = firstKnown < 0 ? lines : lines.slice(0, firstKnown);
  const title = lines.some(({ field }) => field === 'name')
    ? undefined
    : (above.find(({ text }) => partsOfTitle(text).rank !== undefined) ??
      above.findLast((line) => line.label === null && couldBeTitle(line)) ??
      above.findLast((line) => line.opens && couldBeTitle(line)));
  const start = title
    ? lines.indexOf(title)
    : lines.findIndex((line) => line.field !== null || (line.label !== null && line.value !== ''));
  const pairs: [string, string][] = [];
  /** The label that the next line may belong to. */
  let open: { pair: [string, string]; runsOn: boolean } | null = null;
  const hasRank = lines.some(({ field }) => field === 'rank');
  for (const line of lines.slice(Math.max(start, 0))) {
    if (line === title || (line.field === 'name' && line.value !== '')) {
      const { name, rank, kanji } = partsOfTitle(line === title ? line.text : line.value);
      pairs.push(['Name', name]);
      if (rank !== undefined && !hasRank) pairs.push(['Rank', rank]);
      if (kanji !== undefined) pairs.push(['Written', kanji]);
      open = null;
    } else if (line.label !== null) {
      const pair: [string, string] = [line.field === 'name' ? 'Name' : line.label, line.value];
      pairs.push(pair);
      open = line.runsOn || line.value === '' ? { pair, runsOn: line.runsOn } : null;
    } else if (open) {
      open.pair[1] += (open.pair[1] === '' ? '' : '\n') + line.text;
      if (!open.runsOn) open = null;
    } else {
      open = { pair: ['Description', line.text], runsOn: true };
      pairs.push(open.pair);
    }
  }

  return [
    ...lines.slice(0, Math.max(start, 0)).map(outside),
    { at: lines[Math.max(start, 0)]?.at ?? 1, pairs },
  ];
}

/** One post says "Cost" and the next "Chakra". The first spelling stands for both. */
function withOneSpelling(
  templates: readonly Template[],
  keyOf: (label: string) => string | undefined,
): Template[] {
  const spellings = new Map<string, string>();
  return templates.map((template) => {
    const used = new Set(template.pairs.map(([label]) => label));
    const pairs = template.pairs.map(([label, value]): [string, unknown] => {
      const key = keyOf(label) ?? label;
      const first = spellings.get(key) ?? label;
      spellings.set(key, first);
      const spelt = used.has(first) ? label : first;
      used.add(spelt);
      return [spelt, value];
    });
    return { ...template, pairs };
  });
}

/** Jutsu as a forum thread has them, a row for each. Null when the text has too few labels to be templates. */
export function tableOfTemplates(system: System, text: string, mapped: ReadonlySet<string>): Table | null {
  const meanings = new Map<string, { key: string | undefined; field: string | null; runsOn: boolean }>();
  const meaningOf = (label: string): NonNullable<ReturnType<typeof meanings.get>> => {
    const known = meanings.get(label);
    if (known) return known;
    const isMapped = mapped.has(squash(label));
    const key = isMapped || isVague(label) ? undefined : meaningsOfHeader(system, label)[0]?.key;
    const field = key === 'name' || key === 'rank' ? key : squash(label);
    const runsOn = entryFieldsOf(system).get(key ?? '')?.schema.multiline === true;
    const meaning = { key, field: isMapped || isKnownHeader(system, label) ? field : null, runsOn };
    meanings.set(label, meaning);
    return meaning;
  };
  const linesOf = (part: string): Line[] =>
    labelledLines(
      part,
      (label) => meaningOf(label).field !== null,
      (label) => meaningOf(label).runsOn,
    ).map((line) => {
      const { field, runsOn } = meaningOf(line.label ?? '');
      return { ...line, field, runsOn };
    });
  const start = linesOf(text.slice(0, START_LENGTH));
  if (start.filter(isLabel).length < 2) return null;
  if (text.length > MOST_LENGTH)
    throw new Refusal(
      `Forum templates are limited to ${MOST_LENGTH / 1e6} MB at a time. Import them in parts.`,
      'over-limit',
    );
  const sections: Line[][] = [[]];
  const isHeading = ({ opens, label, text: words }: Line): boolean =>
    opens && label === null && choiceInHeading(system, 'discipline', words) !== undefined;
  for (const line of linesOf(text)) {
    if (isHeading(line)) sections.push([line], []);
    else sections.at(-1)?.push(line);
  }
  const templates = sections.flatMap((lines) =>
    lines.some(isLabel) ? templatesIn(lines).flatMap(readTemplate) : lines.map(outside),
  );
  return tableOfPairs(
    '',
    'Line',
    withOneSpelling(templates, (label) => meaningOf(label).key),
  );
}
