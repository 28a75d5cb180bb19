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

/** Breaks the outermost text after each line break, which stays with its line. */
export function linesOf(nodes: readonly PostNode[]): PostNode[][] {
  const lines: PostNode[][] = [[]];
  for (const piece of nodes.flatMap((node): PostNode[] =>
    typeof node === 'string' ? node.split(/(?<=\n)/) : [node],
  )) {
    lines.at(-1)?.push(piece);
    if (typeof piece === 'string' && piece.endsWith('\n')) lines.push([]);
  }
  return lines;
}
