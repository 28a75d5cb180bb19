import { parse } from '@bbob/parser';
import { tidied, type PostElement, type PostNode } from './post-node.ts';

type Forum = 'forumotion' | 'gaia' | 'xenforo';

interface Parsed {
  tag: string;
  attrs: Record<string, unknown>;
  content: unknown;
}

type Tags = Record<string, PostElement['kind']>;

const EVERYWHERE: Tags = {
  b: 'bold',
  i: 'italic',
  u: 'underline',
  color: 'colour',
  size: 'size',
  quote: 'quote',
  spoiler: 'spoiler',
  table: 'table',
  tr: 'row',
  td: 'cell',
  url: 'link',
  img: 'image',
};

const TAGS: Record<Forum, Tags> = {
  forumotion: { ...EVERYWHERE, strike: 'struck', center: 'align', left: 'align', right: 'align', hr: 'rule' },
  gaia: { ...EVERYWHERE, strike: 'struck', align: 'align' },
  xenforo: { ...EVERYWHERE, s: 'struck', center: 'align', left: 'align', right: 'align', th: 'cell' },
};

/** XenForo's sizes 1 to 7 in its stock style. */
const XENFORO_PIXELS = [9, 10, 12, 15, 18, 22, 26];

function nodesOf(content: unknown, forum: Forum): PostNode[] {
  const parsed = Array.isArray(content) ? (content as (Parsed | string)[]) : [];
  return tidied(
    parsed.flatMap((node): PostNode[] => {
      if (typeof node === 'string') return [node];
      const name = node.tag.toLowerCase();
      const kind = TAGS[forum][name];
      const children = nodesOf(node.content, forum);
      if (!kind) return children;
      const given = Object.keys(node.attrs)[0] ?? (kind === 'align' ? name : '');
      const value =
        kind === 'size' && forum === 'xenforo' ? String(XENFORO_PIXELS[Number(given) - 1] ?? given) : given;
      return [{ kind, value, children }];
    }),
  );
}

export function parseBbcode(text: string, forum: Forum): PostNode[] {
  const literal = forum === 'xenforo' ? ['plain'] : [];
  const onlyAllowTags = [...Object.keys(TAGS[forum]), ...literal];
  return nodesOf(parse(text, { onlyAllowTags, contextFreeTags: literal, caseFreeTags: true }), forum);
}
