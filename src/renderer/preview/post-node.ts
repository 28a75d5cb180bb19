/** A post as its forum reads it. Whatever the forum would not take for markup is text. */
export type PostNode = string | PostElement;

export interface PostElement {
  kind:
    | 'bold'
    | 'italic'
    | 'underline'
    | 'struck'
    | 'colour'
    | 'size'
    | 'align'
    | 'heading'
    | 'quote'
    | 'spoiler'
    | 'blackout'
    | 'table'
    | 'row'
    | 'cell'
    | 'rule'
    | 'link'
    | 'image';
  /** The colour, the size in pixels, the alignment or the title. */
  value: string;
  children: PostNode[];
}

const BLOCKS = new Set<PostElement['kind']>(['align', 'heading', 'quote', 'spoiler', 'table', 'rule']);

/** Joins runs of text, and drops the line break that a block already makes by ending. */
export function tidied(nodes: readonly PostNode[]): PostNode[] {
  const tidy: PostNode[] = [];
  for (const node of nodes) {
    const last = tidy.at(-1);
    if (typeof node !== 'string' || last === undefined) tidy.push(node);
    else if (typeof last === 'string') tidy[tidy.length - 1] = last + node;
    else tidy.push(BLOCKS.has(last.kind) ? node.replace(/^\n/, '') : node);
  }
  return tidy;
}

/** An outermost line with its line break, or a block. */
interface PostLine {
  /** A line is known by its text, so it is kept when another is added above. A spoiler stays open as its text changes. */
  key: string;
  nodes: PostNode[];
}

const blockKind = (node: PostNode | undefined): PostElement['kind'] | null =>
  typeof node === 'object' && BLOCKS.has(node.kind) ? node.kind : null;

export function linesOf(nodes: readonly PostNode[]): PostLine[] {
  const lines: PostNode[][] = [];
  let last: PostNode = '\n';
  for (const piece of nodes.flatMap((node): PostNode[] =>
    typeof node === 'string' ? node.split(/(?<=\n)/) : [node],
  )) {
    if (piece === '') continue;
    if (blockKind(piece) || blockKind(last) || (typeof last === 'string' && last.endsWith('\n')))
      lines.push([]);
    lines.at(-1)?.push(piece);
    last = piece;
  }
  const seen = new Map<string, number>();
  return lines.map((line) => {
    const name = blockKind(line[0]) ?? JSON.stringify(line);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return { key: `${seen.get(name)} ${name}`, nodes: line };
  });
}
