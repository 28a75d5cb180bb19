import { tidy } from './cell-text.ts';

/** A label with its value, or a line that has none. */
export interface Labelled {
  /** The line of the pasted text, from 1. */
  at: number;
  label: string | null;
  value: string;
  /** The whole of it, without markup or ornaments. */
  text: string;
  /** Whether a blank line or a rule stands above it. */
  opens: boolean;
}

const ATTRIBUTE = String.raw`(?:(?: [a-z]{1,20})?=[^\[\]\n]{0,500})?`;
const BREAKING = new RegExp(String.raw`\[(?:\*|br|/tr|li)\]|<(?:br ?/?|/p|/li|/tr|/div)>`, 'gi');
const RULE = /\[hr\]|<hr ?\/?>/gi;
const CELL_END = /\[\/t[dh]\]|<\/t[dh]>/gi;
const SPOILER_TITLE = /\[spoiler="?([^[\]"\n]{1,200})"?\]/gi;
const IMAGE = /\[img[^\]\n]{0,100}\][^[\n]{0,1000}\[\/img\]/gi;
const TAGS =
  'b|i|u|s|strike|em|strong|span|a|p|div|color|colour|size|font|url|sub|sup|center|left|right|justify|align|spoiler|hide|quote|code|list|ul|ol|li|table|tr|td|th|indent|plain|h[1-6]';
const MARKUP = new RegExp(
  String.raw`\[/?(?:${TAGS})${ATTRIBUTE}\]|</?(?:${TAGS})(?: [^<>\n]{0,500})?>|\*\*+|__+|\x60+`,
  'gi',
);
/** Box lines and stars, any symbol that leads a line, runs of "x" used as padding, and runs of rule marks. */
const ORNAMENT =
  /^(?:[\s\p{So}]|\ufe0f|\u200d)+|(?!\p{Emoji_Presentation})[\u2500-\u27bf※•·【〖「『《»«›]|~(?!\d)|(?<!\p{L})x{3,}(?!\p{Ll})|(?<=[\s:])x{3,}|[-=_*]{3,}|[—–]{2,}/gu;
const CLOSING_BRACKET = /[】〗」』》]/g;
const GAP = '\t';
const BOUNDARY = /( ?[|\t][ |\t]*| {2,}|[,;] | \/ |(?<=\d|: [A-Z]) (?=\p{L}[\p{L} ]{0,24}:))/u;
const LABEL = String.raw`^(\p{L}[^:=]{0,39}?)`;
const WITH_COLON = new RegExp(String.raw`${LABEL}\]? ?:+(?!//) ?(.*)$`, 'u');
const WITH_OTHER_MARK = new RegExp(
  String.raw`${LABEL}(?: ?(?:\.{2,}|…+|(?:\. ){2,}|=+|→|\])| [-–—] ) ?(.*)$`,
  'u',
);
const BEFORE_NUMBER = /^(\p{L}[\p{L} .]{0,39}?)\.? ?([+x-]?\d.*)$/u;
const RANK_ALONE = /^(?:(\p{L})[ -]rank|rank (\p{L}[\p{L} ]{0,20}))\.?$/iu;
const LONGEST_LABEL_WORDS = 4;

function trimmed(text: string): string {
  const inner = text.replace(/^(?:[\s|*#>–—]|-(?!\d))+/, '').trimEnd();
  const bare = /^\[[^[\]]*\]$/.test(inner) ? inner.slice(1, -1) : inner.replace(/^\[(?=\p{L})/u, '');
  return bare.replace(/ ?[|*]$/, '').trim();
}

function pairOf(piece: string, knows: (label: string) => boolean): [string, string] | null {
  const [, before, after] = RANK_ALONE.exec(piece) ?? [];
  if ((before ?? after) !== undefined && knows('Rank')) return ['Rank', before ?? after ?? ''];
  for (const form of [WITH_COLON, WITH_OTHER_MARK, BEFORE_NUMBER]) {
    const [, label, value = ''] = form.exec(piece) ?? [];
    if (label !== undefined && knows(label.trim())) return [label.trim(), value];
  }
  const [, label, value = ''] = WITH_COLON.exec(piece) ?? [];
  return label !== undefined && label.split(' ').length <= LONGEST_LABEL_WORDS ? [label.trim(), value] : null;
}

/** One line may hold several labels: "HP: 3 | CP: 4". Words that run on are left whole. */
function pairsIn(
  line: string,
  knows: (label: string) => boolean,
  runsOn: (label: string) => boolean,
): Omit<Labelled, 'at' | 'opens'>[] {
  const found: Omit<Labelled, 'at' | 'opens'>[] = [];
  const parts = line.split(BOUNDARY);
  for (let index = 0; index < parts.length; index += 2) {
    const [boundary = '', piece = ''] = [parts[index - 1], parts[index]];
    const last = found.at(-1);
    const isWide = /[|\t]| {2}/.test(boundary);
    const joint = isWide ? (boundary.includes('|') ? ' | ' : ' ') : boundary;
    const pair = pairOf(trimmed(piece), knows);
    const isKnown = pair !== null && knows(pair[0]);
    if (last?.label === null && isWide && !isKnown && last.text.length < 40 && knows(last.text)) {
      Object.assign(last, { label: last.text, value: piece, text: `${last.text}: ${piece}` });
    } else if (
      !last ||
      (pair &&
        !runsOn(last.label ?? '') &&
        (isKnown || (isWide && last.value !== '')) &&
        !(last.value === '' && !piece.includes(':')))
    ) {
      found.push({ label: pair?.[0] ?? null, value: pair?.[1] ?? trimmed(piece), text: trimmed(piece) });
    } else {
      last.value += (last.value === '' ? '' : joint) + piece;
      last.text += joint + piece;
    }
  }
  return found.map((pair) => ({ ...pair, value: unbracketed(pair.value.replace(/^[\s:|]+/, '').trim()) }));
}

/** "[[b]Rank:[/b] B]" and "[[b]Rank:[/b]] B" each leave a bracket with no partner. */
function unbracketed(value: string): string {
  return value.includes('[') ? value.replace(/^\[([^[\]]*)\]$/, '$1') : value.replace(/^\] ?| ?\]$/g, '');
}

/** A forum's template or sheet as labels and values, whatever markup and ornaments it wears. */
export function labelledLines(
  pasted: string,
  knows: (label: string) => boolean,
  runsOn: (label: string) => boolean,
): Labelled[] {
  const found: Labelled[] = [];
  let opens = true;
  pasted.split(/\r\n?|\n/).forEach((raw, index) => {
    const bare = tidy(raw)
      .replace(IMAGE, '')
      .replace(SPOILER_TITLE, '\n\n$1\n')
      .replace(RULE, '\n\n\n')
      .replace(BREAKING, '\n')
      .replace(CELL_END, GAP)
      .replace(MARKUP, '')
      .replaceAll('&nbsp;', ' ')
      .replaceAll('：', ':')
      .replace(/\] ?\[(?=\p{L}[\p{L} ]{0,24}:)/gu, GAP)
      .replace(CLOSING_BRACKET, GAP)
      .replace(ORNAMENT, GAP);
    const lines = bare.split('\n');
    lines.forEach((whole, place) => {
      const line = whole
        .replace(/^(?:[\s|*#>–—]|-(?!\d))+/, '')
        .trimEnd()
        .replace(/\t ?:/g, ':');
      if (!/[\p{L}\p{N}]/u.test(line)) {
        opens ||= lines.length === 1 || (place > 0 && place < lines.length - 1);
        return;
      }
      for (const pair of pairsIn(line, knows, runsOn)) {
        found.push({ ...pair, at: index + 1, opens });
        opens = false;
      }
    });
  });
  return found;
}
