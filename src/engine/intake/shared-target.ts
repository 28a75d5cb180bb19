import type { BaseEntry } from '../core/catalog.ts';
import { fold } from '../core/names.ts';
import type { Meaning } from '../core/reading.ts';
import { leads } from './clauses.ts';
import { GATHERING, GATHERED, NEGATING, QUALIFYING, FULL_STOPS, PAUSES, AIMING } from './english.ts';
import type { Target } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import { ask, understood, quote } from './meanings.ts';
import { type Piece, wordOf } from './pieces.ts';
import type { Placed } from './placing.ts';
import { wordsOf } from './tokens.ts';

/* "All at Mike" gives one target to several orders. */

const LONGEST_PHRASE = 8;

/** Where the "all" of "all my attacks are on" stands, given the place of its "on". */
function startOfPhrase<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  aimingAt: number,
  text: string,
): number | null {
  for (let at = aimingAt - 1; at >= Math.max(0, aimingAt - LONGEST_PHRASE); at--) {
    const words = wordsOf(text.slice(pieces[at]?.from, pieces[at]?.to));
    if (words.length === 0 || !words.every((word) => GATHERING.has(word) || GATHERED.has(word))) return null;
    // The "both" of "block both against Ryu" counts attacks that are coming in.
    if (words.some((word) => GATHERING.has(word))) return pieces[at - 1]?.kind === 'command' ? null : at;
  }
  return null;
}

/** Makes one piece of each such phrase that no condition or negation hangs on. */
export function withSharedTargets<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  text: string,
): Piece<Entry, Key>[] {
  const read: Piece<Entry, Key>[] = [];
  let isQualified = false;
  for (const [at, piece] of pieces.entries()) {
    const word = piece.kind === 'target' ? '' : fold(text.slice(piece.from, piece.to));
    const qualifies = NEGATING.has(word) || (QUALIFYING.has(word) && !GATHERING.has(word));
    isQualified = !FULL_STOPS.has(word) && (isQualified || qualifies);
    read.push(piece);
    if (piece.kind !== 'target' || piece.target.side !== 'enemy' || isQualified) continue;
    const [after, next] = pieces.slice(at + 1, at + 3);
    const isLast =
      !after || /^[.;!:)\]]$/.test(wordOf(after)) || (PAUSES.has(wordOf(after)) && next?.kind !== 'target');
    const start =
      isLast && AIMING.has(wordOf(pieces[at - 1])) ? startOfPhrase(read, read.length - 2, text) : null;
    if (start === null) continue;
    const [{ from } = piece] = read.splice(start);
    read.push({
      kind: 'shared-target',
      target: piece.target,
      heads: wordOf(after) === ':',
      from,
      to: piece.to,
    });
  }
  return read;
}

export interface Sharing<Item> {
  /** The target that each order is given, should it name none. */
  targets: Map<Item, Target>;
  /** What each such phrase came to. */
  meanings: Map<Item, Meaning>;
}

function textOf<Entry extends BaseEntry, Key extends string>({ line, pieces }: Placed<Entry, Key>): string {
  return line.slice(pieces[0]?.from, pieces.at(-1)?.to);
}

function meaningOf<Entry extends BaseEntry, Key extends string>(
  text: string,
  target: Target,
  orders: readonly Placed<Entry, Key>[],
): Meaning {
  if (orders.length === 0) return ask({ text }, 'which orders is this about?');
  const elsewhere = orders.filter(({ pieces }) =>
    pieces.some(
      (piece) => piece.kind === 'target' && piece.target.side === 'enemy' && piece.target !== target,
    ),
  );
  return understood(
    `Attacks that name no target are on ${target.name}`,
    [],
    elsewhere.map(
      (order) => `${quote(textOf(order))} names another target than ${quote(text)}, and keeps it.`,
    ),
  );
}

/**
 * Such a phrase is about the orders before it, or those after it if it stands as their heading. It reaches as far as
 * the next such phrase, and not past its own line if that has orders.
 */
export function shareTargets<Entry extends BaseEntry, Key extends string>(
  clauses: readonly Placed<Entry, Key>[],
  lexicon: Lexicon<Entry, Key>,
): Sharing<Placed<Entry, Key>> {
  const phrases: { clause: Placed<Entry, Key>; target: Target; heads: boolean }[] = [];
  const between: Placed<Entry, Key>[][] = [[]];
  for (const clause of clauses) {
    const { pieces } = clause;
    const phrase = pieces.find((piece) => piece.kind === 'shared-target');
    const isConditional = pieces.some((piece) => piece.kind === 'phrase' && piece.key === 'if');
    if (phrase) {
      phrases.push({ clause, target: phrase.target, heads: phrase.heads });
      between.push([]);
    } else if (!isConditional && pieces.some((piece) => leads(piece, lexicon))) between.at(-1)?.push(clause);
  }
  const sharing: Sharing<Placed<Entry, Key>> = { targets: new Map(), meanings: new Map() };
  const areHeadings = between[0]?.length === 0;
  for (const [at, { clause, target, heads }] of phrases.entries()) {
    const reached = between[heads || areHeadings ? at + 1 : at] ?? [];
    const beside = reached.filter(({ lineNumber }) => lineNumber === clause.lineNumber);
    const orders = beside.length > 0 ? beside : reached;
    for (const order of orders) sharing.targets.set(order, target);
    sharing.meanings.set(clause, meaningOf(textOf(clause), target, orders));
  }
  return sharing;
}
