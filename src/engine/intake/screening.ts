import type { BaseEntry } from '../core/catalog.ts';
import { listOf } from '../core/names.ts';
import type { Meaning } from '../core/reading.ts';
import { leads } from './clauses.ts';
import { COMMON, FILLER, INTENDING, isEveryday, NEGATING, PLEASANTRIES, QUALIFYING, USING } from './english.ts';
import type { Clause, Term } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import { ask, CHAT, quote, type Query } from './meanings.ts';
import type { Piece } from './pieces.ts';
import { wordsOf } from './tokens.ts';

/** A clause with all that is known of its words. */
export interface Examined<Entry extends BaseEntry, Key extends string> {
  clause: Clause<Entry, Key>;
  pieces: readonly Piece<Entry, Key>[];
  line: string;
  lexicon: Lexicon<Entry, Key>;
}

const MOST_REPEATS = 20;

function hasWord<Entry extends BaseEntry, Key extends string>({ pieces }: Examined<Entry, Key>, words: ReadonlySet<string>): boolean {
  return pieces.some((piece) => piece.kind === 'word' && words.has(piece.word));
}

const isStrange = (term: Term): boolean => term.kind === 'unknown' && !wordsOf(term.text).every(isEveryday);

function hasOrderShape<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): boolean {
  const { slots, times, rank, figures, terms, keys } = examined.clause;
  return (
    slots.length > 0 ||
    times !== 1 ||
    rank !== null ||
    figures.some(({ unit }) => unit !== null) ||
    terms.some((term) => term.kind === 'target' && term.link === 'on' && term.target.side !== 'self' && !hasWord(examined, PLEASANTRIES)) ||
    (keys.some((key) => key === 'if') && keys.length > 1) ||
    hasWord(examined, USING)
  );
}

/** Talk needs a sign of being talk. Unknown words by themselves may well be a jutsu. */
function isTalk<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): boolean {
  const { terms, targets, keys, entries } = examined.clause;
  if (hasOrderShape(examined)) return false;
  const strange = terms.some(isStrange);
  const aimed = targets.some(({ side }) => side !== 'self');
  if (hasWord(examined, PLEASANTRIES)) return !(strange && aimed && terms.at(-1)?.kind === 'target' && isStrange(terms.at(-2) ?? terms[0] as Term));
  if (!strange) return entries.length === 0 && !(aimed && keys.length > 0);
  if (aimed || hasWord(examined, INTENDING)) return false;
  const everyday = examined.pieces.filter((piece) => piece.kind === 'word' && isEveryday(piece.word));
  return everyday.length >= 2 && everyday.length * 3 >= examined.pieces.length && (hasWord(examined, COMMON) || (hasWord(examined, QUALIFYING) && hasWord(examined, FILLER)));
}

function unknownName<Entry extends BaseEntry, Key extends string>(term: Term, { lexicon }: Examined<Entry, Key>, names: 'entry' | 'target'): Query {
  const { targets } = lexicon.grammar;
  const [problem, choices] =
    names === 'target'
      ? [`I cannot tell who ${quote(term.text)} is.`, targets.filter(({ side }) => side !== 'self').map(({ name }) => name)]
      : [`I cannot find ${quote(term.text)}. What is its full name?`, []];
  return { status: 'query', problem, words: term.text, choices, names };
}

function doubtIn<Entry extends BaseEntry, Key extends string>({ pieces, line }: Examined<Entry, Key>): Query | null {
  const doubt = pieces.find((piece) => piece.kind === 'doubt');
  if (!doubt) return null;
  const { choices, names, mayTell } = doubt;
  const words = line.slice(doubt.from, doubt.to);
  const problem = mayTell
    ? `Does ${quote(words)} mean ${listOf(choices, 'or')}?`
    : `I am not sure what ${quote(words)} means. What is its full name?`;
  return { status: 'query', problem, words, choices, names };
}

/** What a clause is when the system makes no order of it. */
export function leftOver<Entry extends BaseEntry, Key extends string>(examined: Examined<Entry, Key>): Meaning {
  const { clause, pieces, lexicon } = examined;
  const led = pieces.some((piece) => piece.kind !== 'doubt' && leads(piece, lexicon));
  if (clause.terms.length === 0 || (!led && isTalk(examined))) return CHAT;
  const stranger = clause.terms.find(isStrange);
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
    const name = term.kind === 'entry' ? term.entry.name : term.kind === 'target' ? term.target.name : term.text;
    return term.link === 'on' || term.link === 'with' ? `${term.link} ${name}` : name;
  });
  return [...words, ...(times > 1 ? [`x${times}`] : [])].join(' ');
}

/**
 * Settles a clause that must not reach a system's grammar: talk, a refusal, a doubt, or words that may change
 * the order. `ordered` has the entries and commands that the message has already asked for.
 */
export function screen<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
  ordered: ReadonlySet<Entry | Key>,
): Meaning | null {
  const { clause, pieces, lexicon } = examined;
  const { terms } = clause;
  if (terms.length === 0 && !/\bagain\b/i.test(clause.text)) return CHAT;
  if (clause.times < 1 || clause.times > MOST_REPEATS) return ask(clause, `an order can be given 1 to ${MOST_REPEATS} times.`);
  if (lexicon.grammar.tolerates?.(clause)) return doubtIn(examined);

  const heads = pieces.filter((piece) => leads(piece, lexicon));
  const strays = terms.filter(({ kind }) => kind === 'unknown');
  const isSure = heads.some((head) => head.kind !== 'doubt' && head.loose === undefined);
  if (!isSure && strays.length > 0 && (heads.length === 0 || isTalk({ ...examined, clause: { ...clause, entries: [] } }))) {
    return heads.length === 0 ? leftOver(examined) : CHAT;
  }
  const negation = pieces.find((piece) => piece.kind === 'word' && NEGATING.has(piece.word));
  if (negation) {
    const takesBack = [...clause.entries, ...clause.keys].some((named) => ordered.has(named));
    const isPlain = heads.length === 1 && heads.every(({ from }) => from > negation.from) && clause.slots.length === 0 && !clause.keys.some((key) => key === 'if');
    return isPlain && !takesBack ? CHAT : ask(clause, 'I am not sure what you want done here, and what not.');
  }
  const doubt = doubtIn(examined);
  if (doubt) return doubt;
  const plainly = [gist(clause)];
  if (heads.length > 0 && clause.text.endsWith('?')) return ask(clause, 'is this an order, or a question?', plainly);
  const [first, second] = terms;
  if (first?.kind === 'target' && first.link === null && second?.link === 'use' && first.target.side !== 'own') {
    return ask(clause, `this reads as an order for ${first.target.name}. Is it yours?`, [gist({ ...clause, terms: terms.slice(1) })]);
  }
  if (strays.length === 0) return null;

  const headAt = terms.findIndex((term) => term.kind === 'entry' || term.kind === 'command');
  const nobody = strays.find((term) => isStrange(term) && terms.indexOf(term) > headAt && (term.link === 'on' || clause.targets.length === 0));
  const [head, aim] = [terms[headAt], terms[headAt + 1]];
  // Narration may surround an order, but must not touch its name: "Mega Thrust" is not Thrust.
  const isFramed = (head?.link === 'use' || (headAt === 0 && aim?.link === 'on')) && aim?.kind === 'target';
  const qualifies = strays.some(({ text }) => wordsOf(text).some((word) => QUALIFYING.has(word)));
  if (isFramed && !qualifies && !clause.keys.some((key) => key === 'if') && nobody?.link !== 'on' && strays.every((term) => term !== terms[headAt + 2] || term.link !== null || !/^\p{Lu}/u.test(term.text))) return null;
  if (nobody?.link === 'on' && clause.targets.length === 0) return unknownName(nobody, examined, 'target');
  const isCourtesy = strays.every(({ text }) => wordsOf(text).every((word) => PLEASANTRIES.has(word)));
  if (isCourtesy) return null;
  return ask(clause, `I could not place ${listOf(strays.slice(0, 3).map(({ text }) => quote(text)))}.`, plainly);
}
