import { tidied, type PostElement, type PostNode } from './post-node.ts';

const INSIDE = String.raw`(?:\\[^]|[^\\])+?`;

/** In the order that Discord tries them. The first group of each is what it encloses. */
const FORMS: [PostElement['kind'], string][] = [
  ['heading', String.raw`^#{1,3} (.+)`],
  ['quote', String.raw`^> (.*)`],
  ['blackout', String.raw`\|\|(${INSIDE})\|\|`],
  ['bold', String.raw`\*\*(${INSIDE})\*\*`],
  ['underline', String.raw`__(${INSIDE})__`],
  ['struck', String.raw`~~(${INSIDE})~~`],
  ['italic', String.raw`\*(?=\S)(${INSIDE})\*`],
  ['italic', String.raw`\b_(${INSIDE})_\b`],
  ['link', String.raw`\[([^\[\]\n]+)\]\(https?://[^\s)]+\)`],
];
const MARKDOWN = new RegExp([String.raw`\\([^\w\s]|_)`, ...FORMS.map(([, form]) => form)].join('|'), 'gm');

export function parseDiscord(text: string, startsLine = true): PostNode[] {
  const nodes: PostNode[] = [];
  // What follows "**" is not at the start of a line, so it cannot be a heading.
  const source = startsLine ? text : ` ${text}`;
  let at = source.length - text.length;
  for (const found of source.matchAll(MARKDOWN)) {
    const [whole, escaped, ...groups] = found as (string | undefined)[];
    const form = groups.findIndex((group) => group !== undefined);
    const kind = FORMS[form]?.[0];
    nodes.push(
      source.slice(at, found.index),
      kind ? { kind, value: '', children: parseDiscord(groups[form] ?? '', false) } : (escaped ?? ''),
    );
    at = found.index + (whole ?? '').length;
  }
  return tidied([...nodes, source.slice(at)].filter((node) => node !== ''));
}
