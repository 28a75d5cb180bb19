import type { BaseEntry } from '../core/catalog.ts';
import { isQuiet, leads } from './clauses.ts';
import { isEnglish } from './dictionary.ts';
import { NEGATING, QUALIFYING, USING, FULL_STOPS, PAUSES, AIMING } from './english.ts';
import type { Lexicon } from './lexicon.ts';
import { type Piece, opensBracket, wordOf } from './pieces.ts';
import { wordsOf } from './tokens.ts';

const LONGEST_NARRATION = 20;

/** Whether a word that is passed over could have changed the order. */
const bearsOnOrder = (word: string): boolean =>
  [NEGATING, QUALIFYING, USING].some((words) => words.has(word)) || !isEnglish(word);

/** The pieces as narration of `entry`, or null if they may be more than that. */
function asNarration<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  entry: Entry,
  text: string,
  lexicon: Lexicon<Entry, Key>,
): Piece<Entry, Key>[] | null {
  const [subject] = pieces;
  if (subject?.kind === 'target' && subject.target.side !== 'self' && subject.target.side !== 'own')
    return null;
  const told: Piece<Entry, Key>[] = [];
  for (const piece of pieces) {
    const { from, to } = piece;
    const typed = text.slice(from, to);
    const isSame = piece.kind === 'entry' && piece.entry === entry;
    const isGuess =
      piece.kind === 'doubt' ? piece.names === 'entry' : piece.kind === 'entry' && piece.loose !== undefined;
    const isStray = piece.kind === 'word' && !isQuiet(piece.word, lexicon);
    if (isSame || isGuess || isStray) {
      const mayBeName = piece !== subject && /\p{Lu}/u.test(typed);
      if (!isSame && (mayBeName || wordsOf(typed).some(bearsOnOrder))) return null;
      told.push({ kind: 'narration', from, to });
    } else if (opensBracket(piece) || (piece.kind === 'entry' && leads(piece, lexicon))) return null;
    else told.push(piece);
  }
  return told.some(({ kind }) => kind === 'narration' || kind === 'target') ? told : null;
}

/** In "I punch him (Power Punch)" the brackets name the order. The words before them only tell of it, and say on whom. */
export function withNarration<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  text: string,
  lexicon: Lexicon<Entry, Key>,
): Piece<Entry, Key>[] {
  const read = [...pieces];
  let start = 0;
  let isConditional = false;
  for (const [at, piece] of pieces.entries()) {
    const [named, after, next] = pieces.slice(at + 1, at + 4);
    const word = wordOf(piece);
    isConditional =
      !FULL_STOPS.has(word) && (isConditional || (piece.kind === 'phrase' && piece.key === 'if'));
    if (FULL_STOPS.has(word) || PAUSES.has(word) || piece.kind === 'numbering' || piece.kind === 'heading')
      start = at + 1;
    if (!opensBracket(piece) || named?.kind !== 'entry' || !leads(named, lexicon)) continue;
    // "Jab Mike [Jab] Rin" is two orders, and "(Bodyswitch if hit)" a remark.
    const isOnlyName = /^[)\],]$/.test(wordOf(after)) || after?.kind === 'figure' || after?.kind === 'repeat';
    const isAimed = next?.kind === 'target' || AIMING.has(wordOf(next));
    if (isConditional || !isOnlyName || isAimed || at - start > LONGEST_NARRATION) continue;
    const told = asNarration(pieces.slice(start, at), named.entry, text, lexicon);
    if (told) read.splice(start, told.length + 1, ...told, { ...piece, kind: 'word', word: 'with' });
  }
  return read;
}
