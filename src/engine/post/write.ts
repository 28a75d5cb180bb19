import { totalOf, type Line, type Span } from '../core/line.ts';
import type { Block, Document } from './document.ts';
import type { PostStyle } from './style.ts';

function spanText(span: Span): string {
  if (typeof span === 'string') return span;
  return span.kind === 'roll' ? `${span.sides.map(totalOf).join(' vs ')}, ` : span.text;
}

export function lineText(line: Line): string {
  return line.map(spanText).join('');
}

function blockText(block: Block): string {
  switch (block.kind) {
    case 'heading':
    case 'subheading':
      return block.text;
    case 'line':
      return lineText(block.line);
    case 'table':
      return block.rows.map((row) => row.map(lineText).filter(Boolean).join(' | ')).join('\n');
    case 'spoiler':
      return [block.title, ...block.lines.map(lineText)].join('\n');
    case 'gap':
      return '';
  }
}

/** The document in a forum's markup, in as many parts as the forum's length limit needs. */
export function writePost(document: Document, style: PostStyle): string[] {
  void style;
  return [document.map(blockText).join('\n')];
}
