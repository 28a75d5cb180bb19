import type { BaseEntry } from '../core/catalog.ts';
import type { Meaning } from '../core/reading.ts';
import { leads } from './clauses.ts';
import { DESCRIBING, INTENDING, NEGATING, PAST, RETRACTING } from './english.ts';
import { type Examined, hasWord } from './examined.ts';
import { ask, CHAT } from './meanings.ts';
import { doubtIn, strangerIn, gist, strayWords } from './strange-words.ts';
import { isBareOrder, isTalk, nameAmidTalk } from './talk.ts';

const MOST_REPEATS = 20;

/** What a clause is when the system makes no order of it. */
export function leftOver<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
): Meaning {
  const { clause, pieces, lexicon } = examined;
  const led = pieces.some((piece) => piece.kind !== 'doubt' && leads(piece, lexicon));
  if (clause.terms.length === 0 ? !isBareOrder(examined) : !led && isTalk(examined)) return CHAT;
  return (
    doubtIn(examined) ??
    (led ? null : strangerIn(examined)) ??
    ask(clause, 'I cannot read this as an order. Could you put it another way?')
  );
}

/** "I'm not going to flee" is talk, unless the message has already asked for that very thing. */
function refusal<Entry extends BaseEntry, Key extends string>(
  examined: Examined<Entry, Key>,
  ordered: ReadonlySet<Entry | Key>,
): Meaning | null {
  const { clause, pieces, line, lexicon } = examined;
  const negation = pieces.find((piece) => piece.kind === 'word' && NEGATING.has(piece.word));
  if (!negation) return null;
  const [head, another] = pieces.filter((piece) => leads(piece, lexicon));
  const takesBack = [...clause.entries, ...clause.keys].some((named) => ordered.has(named));
  const name = nameAmidTalk(examined);
  const isPlain =
    head &&
    (name === null || line.slice(head.from, head.to).includes(name)) &&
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
