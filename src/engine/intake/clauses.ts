import type { BaseEntry } from '../core/catalog.ts';
import {
  AIMING,
  FILLER,
  FULL_STOPS,
  INTENDING,
  isEveryday,
  NEGATING,
  PAUSES,
  REPEATING,
  SELF,
  SEQUENCE,
  SOMEONE,
  USING,
  WIELDING,
} from './english.ts';
import type { Lexicon } from './lexicon.ts';
import { opensBracket, wordOf, type Piece } from './pieces.ts';
import { POSSESSIVE } from './tokens.ts';

const QUIET = [AIMING, WIELDING, USING, INTENDING, SELF, SOMEONE, SEQUENCE, FILLER];

/** Whether the word can stand in an order without saying anything that the reader would miss. */
export function isQuiet<Entry extends BaseEntry, Key extends string>(
  word: string,
  lexicon: Lexicon<Entry, Key>,
): boolean {
  return lexicon.filler.has(word) || QUIET.some((words) => words.has(word));
}

/** Whether the piece is the heart of an order. */
export function leads<Entry extends BaseEntry, Key extends string>(
  piece: Piece<Entry, Key>,
  { grammar }: Lexicon<Entry, Key>,
): boolean {
  return (
    piece.kind === 'command' ||
    (piece.kind === 'doubt' && piece.names === 'entry') ||
    (piece.kind === 'entry' && grammar.role(piece.entry) === 'order')
  );
}

/** In "if hit by Thrust" and "if Rin flees", Thrust and Flee are what the order waits for. */
function isTrigger<Entry extends BaseEntry, Key extends string>(
  piece: Piece<Entry, Key>,
  before: readonly Piece<Entry, Key>[],
): boolean {
  const [last, subject] = before
    .slice(-4)
    .filter((earlier) => !(earlier.kind === 'word' && /^(?:an?|the|his|her|their)$/.test(earlier.word)))
    .reverse();
  const isOther = (who: Piece<Entry, Key> | undefined): boolean =>
    who?.kind === 'target' && who.target.side !== 'self';
  if (!last || !('word' in last))
    return (last?.kind === 'phrase' && last.key === 'if') || (piece.kind === 'command' && isOther(last));
  const isOwnDoing = subject?.kind === 'target' && !isOther(subject);
  return (
    ['by', 'with', POSSESSIVE].includes(last.word) || (/^(?:uses|casts)$/.test(last.word) && !isOwnDoing)
  );
}

/** The "then Rin" of "Jab Mike, then Rin" is an order of its own, and so are "again" and "twice more". */
function isRepeat<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  lexicon: Lexicon<Entry, Key>,
): boolean {
  const [opener] = pieces;
  const first = pieces.find(({ kind }) => kind === 'target' || kind === 'phrase');
  const isNext = opener?.kind === 'word' && SEQUENCE.has(opener.word);
  if (first?.kind === 'phrase') return first.key === 'again';
  if (isNext && (first || pieces.some(({ kind }) => kind === 'repeat'))) return true;
  return (
    pieces.some((piece) => piece.kind === 'word' && REPEATING.has(piece.word)) &&
    !pieces.some((piece) => leads(piece, lexicon) || (piece.kind === 'figure' && piece.unit !== null))
  );
}

const standsAlone = (piece: { kind: string } | undefined): boolean =>
  piece?.kind === 'heading' || piece?.kind === 'shared-target';

/** Splits a line where one order ends and the next begins. Every piece is in exactly one group. */
export function splitClauses<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  lexicon: Lexicon<Entry, Key>,
): Piece<Entry, Key>[][] {
  type Part = Piece<Entry, Key>;
  interface Run {
    pieces: Part[];
    /** It follows a full stop, a number or a heading. */
    apart: boolean;
    led: boolean;
    conditional: boolean;
    /** It has words that are neither quiet nor known. */
    wordy: boolean;
    /** It has something besides signs, numbering and quiet words. */
    filled: boolean;
    negated: boolean;
    repeats?: boolean;
  }
  const stretches: Run[] = [];
  const begin = (apart: boolean): Run => {
    const stretch = {
      pieces: [],
      apart,
      led: false,
      conditional: false,
      wordy: false,
      filled: false,
      negated: false,
    };
    stretches.push(stretch);
    return stretch;
  };
  let current = begin(true);
  let isComplete = false;
  for (const piece of pieces) {
    const word = wordOf(piece);
    const isLead = leads(piece, lexicon) && !(current.conditional && isTrigger(piece, current.pieces));
    if (piece.kind === 'numbering' || standsAlone(piece)) current = begin(true);
    else if (PAUSES.has(word)) current = begin(current.apart && current.pieces.length === 0);
    else if (isLead && isComplete && current.led && !current.conditional && !current.negated) {
      const bracket = current.pieces.splice(
        current.pieces.length - Number(opensBracket(current.pieces.at(-1))),
      );
      current = begin(false);
      current.pieces.push(...bracket);
    }
    current.pieces.push(piece);
    current.led ||= isLead;
    current.conditional ||= piece.kind === 'phrase' && piece.key === 'if';
    current.negated ||= NEGATING.has(word);
    const isWordy = piece.kind === 'word' && !isQuiet(word, lexicon) && !PAUSES.has(word);
    current.wordy ||= isWordy;
    current.filled ||= isWordy || !['word', 'sign', 'numbering', 'heading'].includes(piece.kind);
    if (word === POSSESSIVE) isComplete = false;
    else if (piece.kind !== 'sign')
      isComplete = piece.kind === 'target' || piece.kind === 'repeat' || piece.kind === 'figure';
    if (FULL_STOPS.has(word) || standsAlone(piece)) current = begin(true);
  }

  const clauses: Run[] = [];
  const all = stretches.filter((stretch) => stretch.pieces.length > 0);
  for (const [at, stretch] of all.entries()) {
    const last = clauses.at(-1);
    const next = all[at + 1];
    const [opener] = stretch.pieces;

    stretch.repeats = isRepeat(stretch.pieces, lexicon);
    stretch.filled ||= stretch.repeats;
    const joins = (before: Run): boolean => {
      if (opener?.kind === 'numbering' || standsAlone(opener) || standsAlone(before.pieces[0])) return false;
      if (!before.filled) return true;
      // "Then" or a comma before the next order belongs to that order.
      if (!stretch.filled) return !next || stretch.apart;
      if (stretch.repeats && !stretch.led && !before.conditional) return false;
      if (stretch.apart) return before.led && !stretch.led && !stretch.wordy && !stretch.conditional;
      if (before.conditional && !before.led) return true;
      // "Don't use Jab or Thrust, and Rest": where the "don't" ends is anybody's guess.
      if (before.negated && before.led && opener && 'word' in opener && opener.word === 'and') return true;
      if (stretch.conditional && !stretch.led) return !next || next.apart;
      // "Joe lunges forward and uses Thrust."
      const [subject] = before.pieces;
      const verb = stretch.pieces[1];
      const narrates =
        subject?.kind === 'target' &&
        subject.target.side === 'self' &&
        verb?.kind === 'word' &&
        USING.has(verb.word);
      if (narrates && !before.led) return true;
      if (stretch.led) return !before.led && !before.wordy && !before.repeats;
      const namesSomething = stretch.pieces.some(({ kind }) => kind === 'target' || kind === 'phrase');
      const isPlain = stretch.pieces.every(
        (piece) => piece.kind !== 'word' || isEveryday(piece.word) || lexicon.filler.has(piece.word),
      );
      return !stretch.wordy || (before.led && stretch.negated && namesSomething && isPlain);
    };
    if (!last || !joins(last)) {
      clauses.push(stretch);
      continue;
    }
    for (const piece of stretch.pieces) last.pieces.push(piece);
    for (const trait of ['led', 'conditional', 'wordy', 'filled', 'negated'] as const)
      last[trait] ||= stretch[trait];
  }
  return clauses.map((clause) => clause.pieces);
}
