import type { System } from '../core/system.ts';
import { entryFieldsOf, squash } from './fields.ts';
import { isKnownHeader, meaningsOfHeader } from './headers.ts';
import { labelledLines, type Labelled } from './labelled-lines.ts';
import { tableOfPairs, type Table } from './table.ts';

const NAME_AND_RANK = /^(.{1,200}?) ?(?:[-–—|,:] ?|[([])(?:(\p{L})[ -]rank|rank:? (\p{L}))[)\].]*$/iu;
const NAME_AND_KANJI =
  /^(.{1,200}?) ?[(（]([^()（）]*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}][^()（）]*)[)）]$/u;
const LONGEST_TITLE = 120;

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

const couldBeTitle = (line: Line | undefined): boolean =>
  line?.field === null && line.text.length <= LONGEST_TITLE && !/[.!?:]$/.test(line.text);

/** A template ends where one of its labels comes round again. The next begins with that paragraph, or its title. */
function templatesIn(lines: readonly Line[]): Line[][] {
  const isTitled = !lines.some(({ field }) => field === 'name');
  const starts = [0];
  const seen = new Map<string, number>();
  let paragraph = 0;
  lines.forEach((line, index) => {
    if (line.opens) paragraph = index;
    const isTitle = isTitled && line.field === null && partsOfTitle(line.text).rank !== undefined;
    const field = isTitle ? 'title' : line.field;
    if (field === null) return;
    const earlier = seen.get(field) ?? -1;
    if (earlier >= (starts.at(-1) ?? 0)) {
      const opensLate =
        field === 'name' && lines.slice(paragraph, index).every((other) => other.field === null);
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
  });
  return starts.map((start, index) => lines.slice(start, starts[index + 1]));
}

type Template = Parameters<typeof tableOfPairs>[2][number];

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
  let open: [string, string] | null = null;
  for (const line of lines.slice(Math.max(start, 0))) {
    if (line === title || (line.field === 'name' && line.value !== '')) {
      const { name, rank, kanji } = partsOfTitle(line === title ? line.text : line.value);
      pairs.push(['Name', name]);
      if (rank !== undefined && !lines.some(({ field }) => field === 'rank')) pairs.push(['Rank', rank]);
      if (kanji !== undefined) pairs.push(['Written', kanji]);
      open = null;
    } else if (line.label !== null) {
      const pair: [string, string] = [line.field === 'name' ? 'Name' : line.label, line.value];
      pairs.push(pair);
      open = line.runsOn || line.value === '' ? pair : null;
    } else if (open) {
      const isFirst = open[1] === '';
      open[1] += (isFirst ? '' : '\n') + line.text;
      if (!lines.some((other) => other.runsOn && other.label === open?.[0])) open = null;
    } else pairs.push(['Description', line.text]);
  }
  const setAside = 'This stands outside any template.';
  return [
    ...lines
      .slice(0, Math.max(start, 0))
      .map(({ at, text }): Template => ({ at, pairs: [['Name', text]], setAside })),
    { at: lines[Math.max(start, 0)]?.at ?? 1, pairs },
  ];
}

/** Jutsu as a forum thread has them, a row for each. Null when the text has too few labels to be templates. */
export function tableOfTemplates(system: System, text: string, mapped: ReadonlySet<string>): Table | null {
  const fields = new Map<string, string | null>();
  const fieldOf = (label: string): string | null => {
    if (!fields.has(label)) {
      const isKnown = isKnownHeader(system, label) || mapped.has(squash(label));
      const [best] = meaningsOfHeader(system, label);
      const isPlain = best?.key === 'name' || best?.key === 'rank';
      fields.set(label, isKnown ? (isPlain ? best.key : squash(label)) : null);
    }
    return fields.get(label) ?? null;
  };
  const runsOn = (label: string): boolean =>
    fieldOf(label) !== null &&
    entryFieldsOf(system).get(meaningsOfHeader(system, label)[0]?.key ?? '')?.schema.multiline === true;
  const lines = labelledLines(text, (label) => fieldOf(label) !== null, runsOn).map((line): Line => ({
    ...line,
    field: line.label === null ? null : fieldOf(line.label),
    runsOn: runsOn(line.label ?? ''),
  }));
  const labels = lines.filter((line) => line.field !== null || partsOfTitle(line.text).rank !== undefined);
  return labels.length < 2 ? null : tableOfPairs('', 'Line', templatesIn(lines).flatMap(readTemplate));
}
