import type { BaseEntry } from '../core/catalog.ts';
import { listOf } from '../core/names.ts';
import type { Meaning } from '../core/reading.ts';
import { leads } from './clauses.ts';
import {
  CALENDAR,
  CHOOSING,
  COMMON,
  DESCRIBING,
  FILLER,
  INTENDING,
  isEveryday,
  JUTSU_NOUNS,
  NEGATING,
  OPTING,
  PAST,
  PLEASANTRIES,
  QUALIFYING,
  REPEATING,
  RETRACTING,
  USING,
} from './english.ts';
import type { Clause, Term } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import { ask, CHAT, quote, type Query } from './meanings.ts';
import type { Piece } from './pieces.ts';
import { tokensOf, wordsOf } from './tokens.ts';

/** A clause with all that is known of its words. */
export interface Examined<Entry extends BaseEntry, Key extends string> {
  clause: Clause<Entry, Key>;
  pieces: readonly Piece<Entry, Key>[];
  line: string;
  lexicon: Lexicon<Entry, Key>;
}

const MOST_REPEATS = 20;

function hasWord<Entry extends BaseEntry, Key extends string>(
  { pieces }: Examined<Entry, Key>,
  words: ReadonlySet<string>,
): boolean {
  return pieces.some((piece) => piece.kind === 'word' && words.has(piece.word));
}

const isStrange = (term: Term): boolean => term.kind === 'unknown' && !wordsOf(term.text).every(isEveryday);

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

/** "I think Chidori is best", "let's go with chidori": an unknown word that stands where an order's name would. */
function namesUnknownOrder<Entry extends BaseEntry, Key extends string>({
  pieces,
  line,
  lexicon,
}: Examined<Entry, Key>): boolean {
  const words = pieces.map((piece) => (piece.kind === 'word' ? piece.word : ''));
  // "Hi Dave", "thanks again Dave".
  const isAddressed = (at: number): boolean =>
    PLEASANTRIES.has(words[at - 1] ?? '') ||
    (at === words.length - 1 && words.some((word) => PLEASANTRIES.has(word)));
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
      (isCapitalised && !isAddressed(at) && !CALENDAR.has(word)) ||
      CHOOSING.has(before) ||
      ((before === 'for' || before === 'with') && OPTING.has(earlier)) ||
      JUTSU_NOUNS.has(words[at + 1] ?? '')
    );
  });
}

/** Talk needs a sign of being talk. Unknown words by themselves may well be a jutsu. */
function isTalk<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): boolean {
  const { clause, pieces, lexicon } = examined;
  if (hasOrderShape(examined) || namesUnknownOrder(examined)) return false;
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

function unknownName<Entry extends BaseEntry, Key extends string>(
  term: Term,
  { lexicon }: Examined<Entry, Key>,
  names: 'entry' | 'target',
): Query {
  const { targets } = lexicon.grammar;
  const [problem, choices] =
    names === 'target'
      ? [
          `I cannot tell who ${quote(term.text)} is.`,
          targets.filter(({ side }) => side !== 'self').map(({ name }) => name),
        ]
      : [`I cannot find ${quote(term.text)}. What is its full name?`, []];
  return { status: 'query', problem, words: term.text, choices, names };
}

/** A name with the unknown words that touch it: "Grand Fireball" is one jutsu, whatever "Fireball" may be. */
function widened<Entry extends BaseEntry, Key extends string>(
  { pieces, line, lexicon }: Examined<Entry, Key>,
  at: number,
): string {
  const touches = (piece: Piece<Entry, Key> | undefined): boolean =>
    piece?.kind === 'word' && !isEveryday(piece.word) && !lexicon.filler.has(piece.word);
  let [first, last] = [at, at];
  while (touches(pieces[first - 1])) first--;
  while (touches(pieces[last + 1])) last++;
  return line.slice(pieces[first]?.from, pieces[last]?.to);
}

function doubtIn<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): Query | null {
  const at = examined.pieces.findIndex(({ kind }) => kind === 'doubt');
  const doubt = examined.pieces[at];
  if (doubt?.kind !== 'doubt') return null;
  const { choices, mayTell } = doubt;
  const [narrow, words] = [examined.line.slice(doubt.from, doubt.to), widened(examined, at)];
  const isAimed = examined.clause.terms.some(({ text, link }) => link === 'on' && words.startsWith(text));
  const names = words === narrow || isAimed ? doubt.names : 'entry';
  const problem =
    mayTell && words === narrow
      ? `Does ${quote(words)} mean ${listOf(choices, 'or')}?`
      : `I am not sure what ${quote(words)} means. What is its full name?`;
  return { status: 'query', problem, words, choices: names === doubt.names ? choices : [], names };
}

/** The "Chidori" of "think Chidori would". */
function trimmed(term: Term): Term {
  const named = tokensOf(term.text).filter(({ key }) => !isEveryday(key) && !CHOOSING.has(key));
  return { ...term, text: term.text.slice(named[0]?.from ?? 0, named.at(-1)?.to ?? 0) };
}

/** "x2", "one more" or "I transform": words that add nothing to an order, but alone are meant as one. */
function isBareOrder<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): boolean {
  const { pieces, line, lexicon } = examined;
  const end = pieces.at(-1)?.to ?? 0;
  if (pieces.some(({ kind }) => kind === 'heading') || /^\s*:/.test(line.slice(end, end + 20))) return false;
  return (
    pieces.some(({ kind }) => kind === 'repeat') ||
    [REPEATING, USING, lexicon.filler].some((words) => hasWord(examined, words))
  );
}

/** What a clause is when the system makes no order of it. */
export function leftOver<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
): Meaning {
  const { clause, pieces, lexicon } = examined;
  const led = pieces.some((piece) => piece.kind !== 'doubt' && leads(piece, lexicon));
  if (clause.terms.length === 0 ? !isBareOrder(examined) : !led && isTalk(examined)) return CHAT;
  const stranger = clause.terms.map(trimmed).find(isStrange);
  return (
    doubtIn(examined) ??
    (stranger && !led
      ? unknownName(stranger, examined, stranger.link === 'on' ? 'target' : 'entry')
      : ask(clause, 'I cannot read this as an order. Could you put it another way?'))
  );
}

/** The clause's text without its unknown words, as a choice for the moderator. */
function gist({ terms, times }: Clause): string {
  const known = terms.filter(({ kind }) => kind !== 'unknown');
  const words = known.map((term) => {
    const name =
      term.kind === 'entry' ? term.entry.name : term.kind === 'target' ? term.target.name : term.text;
    return term.link === 'on' || term.link === 'with' ? `${term.link} ${name}` : name;
  });
  return [...words, ...(times > 1 ? [`x${times}`] : [])].join(' ');
}

/** Narration may surround an order, but must not touch its names: "Mega Thrust" is not Thrust. */
function isNarrated({ terms, keys }: Clause): boolean {
  const headAt = terms.findIndex(({ kind }) => kind === 'entry' || kind === 'command');
  const [head, aim, after] = terms.slice(headAt);
  const isFramed = (head?.link === 'use' || (headAt === 0 && aim?.link === 'on')) && aim?.kind === 'target';
  const mayBeName = after?.kind === 'unknown' && /^\p{Lu}/u.test(after.text);
  const mayQualify = terms.some(
    (term, at) =>
      term.kind === 'unknown' &&
      (term.link === 'use' ||
        (at > headAt && term.link === 'on') ||
        wordsOf(term.text).some((word) => QUALIFYING.has(word))),
  );
  return isFramed && !mayBeName && !mayQualify && !keys.includes('if');
}

function strayWords<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
): Meaning | null {
  const { clause } = examined;
  const strays = clause.terms.filter(
    ({ kind, text }) => kind === 'unknown' && !wordsOf(text).every((word) => PLEASANTRIES.has(word)),
  );
  if (strays.length === 0 || isNarrated(clause)) return null;
  const at = examined.pieces.findIndex(({ kind }) => kind === 'entry');
  const head = examined.pieces[at];
  const text = head ? widened(examined, at) : '';
  if (head?.kind === 'entry' && text.length > head.to - head.from) {
    const [stray] = strays;
    if (stray && clause.targets.length === 0 && text.endsWith(stray.text) && !stray.text.includes(' '))
      return unknownName(stray, examined, 'target');
    return {
      ...unknownName({ kind: 'unknown', text, link: null }, examined, 'entry'),
      choices: [head.entry.name],
    };
  }
  const nobody = strays.find((term) => isStrange(term) && term.link === 'on');
  if (nobody && clause.targets.length === 0) return unknownName(nobody, examined, 'target');
  return ask(clause, `I could not place ${listOf(strays.slice(0, 3).map(({ text }) => quote(text)))}.`, [
    gist(clause),
  ]);
}

/** "I'm not going to flee" is talk, unless the message has already asked for that very thing. */
function refusal<Entry extends BaseEntry, Key extends string>(
  { clause, pieces, lexicon }: Examined<Entry, Key>,
  ordered: ReadonlySet<Entry | Key>,
): Meaning | null {
  const negation = pieces.find((piece) => piece.kind === 'word' && NEGATING.has(piece.word));
  if (!negation) return null;
  const [head, another] = pieces.filter((piece) => leads(piece, lexicon));
  const takesBack = [...clause.entries, ...clause.keys].some((named) => ordered.has(named));
  const isPlain =
    head &&
    !another &&
    head.from > negation.from &&
    clause.slots.length === 0 &&
    !clause.keys.some((key) => key === 'if');
  return isPlain && !takesBack ? CHAT : ask(clause, 'I am not sure what you want done here, and what not.');
}

/** A question, or an order with someone else as its subject. */
function notTheirOrder<Entry extends BaseEntry, Key extends string>({
  clause,
  pieces,
}: Examined<Entry, Key>): Meaning | null {
  const last = pieces.at(-1);
  if (last?.kind === 'sign' && last.word === '?')
    return ask(clause, 'is this an order, or a question?', [gist(clause)]);
  const [first, second] = clause.terms;
  if (
    first?.kind !== 'target' ||
    first.link !== null ||
    second?.link !== 'use' ||
    first.target.side === 'own'
  )
    return null;
  return ask(clause, `this reads as an order for ${first.target.name}. Is it yours?`, [
    gist({ ...clause, terms: clause.terms.slice(1) }),
  ]);
}

/**
 * Settles a clause that must not reach a system's grammar: talk, a refusal, a doubt, or words that may change
 * the order. `ordered` has the entries and commands that the message has already asked for.
 */
export function screen<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
  ordered: ReadonlySet<Entry | Key>,
): Meaning | null {
  const { clause, pieces, line, lexicon } = examined;
  if (lexicon.grammar.isProse?.(clause)) return null;
  if (clause.terms.length === 0) return leftOver(examined);
  if (clause.times < 1 || clause.times > MOST_REPEATS)
    return ask(clause, `an order can be given 1 to ${MOST_REPEATS} times.`);
  const heads = pieces.filter((piece) => leads(piece, lexicon));
  const hasStrays = clause.terms.some(({ kind }) => kind === 'unknown');
  const isOnlyLikeness =
    heads.length > 0 && heads.every((head) => head.kind === 'doubt' || head.loose !== undefined);
  // "Get some rest", "nice counter".
  const isOnlyNoun =
    heads.length === 1 &&
    pieces.some((piece, at) => {
      const before = pieces[at - 1];
      return piece.kind === 'command' && before?.kind === 'word' && DESCRIBING.has(before.word);
    }) &&
    !hasWord(examined, INTENDING);
  if ((isOnlyLikeness || isOnlyNoun) && hasStrays && isTalk(examined)) return CHAT;
  if (lexicon.grammar.tolerates?.(clause)) return doubtIn(examined);
  if (heads.length > 0)
    return refusal(examined, ordered) ?? doubtIn(examined) ?? notTheirOrder(examined) ?? strayWords(examined);

  if (!hasStrays) return null;
  if (ordered.size > 0 && hasWord(examined, RETRACTING) && !hasWord(examined, PAST)) {
    return ask(clause, 'does this change the orders above it? If so, could you send them again in full?');
  }
  const isTitle = /^\s*:\s*$/.test(line.slice(pieces.at(-1)?.to, (pieces.at(-1)?.to ?? 0) + 20));
  if (isTitle && (hasWord(examined, NEGATING) || hasWord(examined, PAST)))
    return ask(clause, 'are the lines under this orders for this round?');
  return leftOver(examined);
}
