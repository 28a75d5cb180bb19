import type { BaseEntry } from '../core/catalog.ts';
import { isEveryday } from './english.ts';
import type { Clause, Term } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import type { Piece } from './pieces.ts';
import { wordsOf } from './tokens.ts';

/** A clause with all that is known of its words. */
export interface Examined<Entry extends BaseEntry, Key extends string> {
  clause: Clause<Entry, Key>;
  pieces: readonly Piece<Entry, Key>[];
  line: string;
  lexicon: Lexicon<Entry, Key>;
}

export function hasWord<Entry extends BaseEntry, Key extends string>(
  { pieces }: Examined<Entry, Key>,
  words: ReadonlySet<string>,
): boolean {
  return pieces.some((piece) => piece.kind === 'word' && words.has(piece.word));
}

export const isStrange = (term: Term): boolean =>
  term.kind === 'unknown' && !wordsOf(term.text).every(isEveryday);
