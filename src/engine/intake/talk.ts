import type { BaseEntry } from '../core/catalog.ts';
import { fold } from '../core/names.ts';
import { leads } from './clauses.ts';
import { isCommonplace, isEnglish } from './dictionary.ts';
import {
  CALENDAR,
  CHOOSING,
  COMMON,
  FILLER,
  INTENDING,
  isEveryday,
  JUTSU_NOUNS,
  OPTING,
  PLEASANTRIES,
  QUALIFYING,
  REPEATING,
  USING,
} from './english.ts';
import { hasWord, isStrange, type Examined } from './examined.ts';
import { wordsOf } from './tokens.ts';

/* Telling talk to the moderator from an order that cannot be read. */

function hasOrderShape<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): boolean {
  const { slots, times, rank, terms, keys } = examined.clause;
  return (
    slots.length > 0 ||
    times !== 1 ||
    rank !== null ||
    terms.some((term) => term.kind === 'figure' && term.unit !== null && !/round|turn/i.test(term.text)) ||
    terms.some(
      (term) =>
        term.kind === 'target' &&
        term.link === 'on' &&
        term.target.side !== 'self' &&
        !hasWord(examined, PLEASANTRIES),
    ) ||
    (keys.some((key) => key === 'if') && keys.length > 1) ||
    hasWord(examined, USING)
  );
}

/** "Hi Dave", "thanks again Dave". */
function isAddressed(words: readonly string[], at: number): boolean {
  return (
    PLEASANTRIES.has(words[at - 1] ?? '') ||
    (at === words.length - 1 && words.some((word) => PLEASANTRIES.has(word)))
  );
}

const SHORTEST_NAME = 4;

/**
 * Words that talk would hardly hold, wherever they stand: one that is no English ("chidori"), or two uncommon ones
 * side by side ("shadow stitch").
 */
export function nameAmidTalk<Entry extends BaseEntry, Key extends string>({
  pieces,
  line,
  lexicon,
}: Examined<Entry, Key>): string | null {
  const words = pieces.map((piece) => {
    const isGuess = piece.kind === 'doubt' || (piece.kind !== 'target' && piece.loose !== undefined);
    return piece.kind === 'word' || isGuess ? fold(line.slice(piece.from, piece.to)) : '';
  });
  const isUncommon = (word = ''): boolean =>
    word.length >= SHORTEST_NAME && !isCommonplace(word) && !CALENDAR.has(word) && !lexicon.filler.has(word);
  // "Totally swamped" describes, and names nothing.
  const isNoun = (word = ''): boolean => isUncommon(word) && !/(?:ly|ed)$/.test(word);
  for (const [at, word] of words.entries()) {
    if (!isUncommon(word) || isAddressed(words, at)) continue;
    const isPair = isNoun(word) && isNoun(words[at + 1]);
    if (isPair || !wordsOf(word).every(isEnglish))
      return line.slice(pieces[at]?.from, pieces[at + Number(isPair)]?.to);
  }
  return null;
}

/** "I think Chidori is best", "let's go with chidori": an unknown word that stands where an order's name would. */
function namesUnknownOrder<Entry extends BaseEntry, Key extends string>({
  pieces,
  line,
  lexicon,
}: Examined<Entry, Key>): boolean {
  const words = pieces.map((piece) => (piece.kind === 'word' ? piece.word : ''));

  return pieces.some((piece, at) => {
    const word = words[at] ?? '';
    const isUnknown = piece.kind === 'word' && !isEveryday(word) && !lexicon.filler.has(word);
    if (!isUnknown && piece.kind !== 'doubt' && piece.loose === undefined) return false;
    if (piece.kind === 'target') return false;
    const [before = '', earlier = ''] = words
      .slice(Math.max(0, at - 4), at)
      .filter((one) => !/^(?:an?|the|my|this|some)$/.test(one))
      .reverse();
    const isCapitalised = at > 0 && /^\p{Lu}\p{Ll}/u.test(line.slice(piece.from, piece.to));
    return (
      (isCapitalised && !isAddressed(words, at) && !CALENDAR.has(word)) ||
      CHOOSING.has(before) ||
      ((before === 'for' || before === 'with') && OPTING.has(earlier)) ||
      JUTSU_NOUNS.has(words[at + 1] ?? '')
    );
  });
}

/** Talk needs a sign of being talk. Unknown words by themselves may well be a jutsu. */
export function isTalk<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): boolean {
  const { clause, pieces, lexicon } = examined;
  if (hasOrderShape(examined) || namesUnknownOrder(examined) || nameAmidTalk(examined) !== null) return false;
  const { terms } = clause;
  const strange = terms.some(isStrange);
  const aimedAt = terms.findLastIndex((term) => term.kind === 'target' && term.target.side !== 'self');
  if (hasWord(examined, PLEASANTRIES)) {
    const [opener] = pieces;
    const opensStrangely =
      opener?.kind === 'word' ? !isEveryday(opener.word) : opener !== undefined && leads(opener, lexicon);
    const before = terms[aimedAt - 1];
    const namesAimed =
      before !== undefined &&
      (before.kind === 'unknown' ? !isEveryday(wordsOf(before.text).at(-1) ?? '') : before.kind !== 'target');
    return !opensStrangely && !namesAimed;
  }
  if (aimedAt >= 0) return false;
  // "Again" or "2 more": every word is the system's own, so it is meant as an order.
  const isAllKnown = terms.every(({ kind }) => kind !== 'unknown');
  if (isAllKnown && (clause.keys.length > 0 || hasWord(examined, REPEATING))) return false;
  if (!strange && !pieces.some((piece) => leads(piece, lexicon))) return clause.entries.length === 0;
  if (hasWord(examined, INTENDING)) return false;
  const everyday = pieces.filter((piece) => piece.kind === 'word' && isEveryday(piece.word)).length;
  const isSentence =
    hasWord(examined, COMMON) || (hasWord(examined, QUALIFYING) && hasWord(examined, FILLER));
  return isSentence && everyday >= 2 && everyday * 3 >= pieces.length;
}

/** "x2", "one more" or "I transform": words that add nothing to an order, but alone are meant as one. */
export function isBareOrder<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
): boolean {
  const { pieces, line, lexicon } = examined;
  const end = pieces.at(-1)?.to ?? 0;
  if (pieces.some(({ kind }) => kind === 'heading') || /^\s*:/.test(line.slice(end, end + 20))) return false;
  return (
    pieces.some(({ kind }) => kind === 'repeat') ||
    [REPEATING, USING, lexicon.filler].some((words) => hasWord(examined, words))
  );
}
