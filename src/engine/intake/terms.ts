import type { BaseEntry } from '../core/catalog.ts';
import { isQuiet, leads } from './clauses.ts';
import { AIMING, JOINING, SELF, SOMEONE, USING, WIELDING } from './english.ts';
import type { Clause, Target, Term } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import type { Piece } from './pieces.ts';

/** What earlier clauses say about this one. */
export interface Context<Key extends string> {
  heading: Key | null;
  /** Whom "him" and "her" mean. */
  lastTarget: Target | null;
  sharedTarget: Target | null;
  slots: number[];
  follows: boolean;
}

/** The pieces without the numbering, joining words and signs at either end. */
export function withoutEdges<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
): Piece<Entry, Key>[] {
  const counts = (piece: Piece<Entry, Key>): boolean =>
    piece.kind === 'word' ? !JOINING.has(piece.word) : piece.kind !== 'sign' && piece.kind !== 'numbering';
  const isBracket = (piece: Piece<Entry, Key> | undefined, brackets: string): boolean =>
    piece?.kind === 'sign' && brackets.includes(piece.word);
  const [first, last] = [pieces.findIndex(counts), pieces.findLastIndex(counts)];
  if (first < 0) return [];
  return pieces.slice(
    first - Number(isBracket(pieces[first - 1], '[(@')),
    last + 1 + Number(isBracket(pieces[last + 1], '])?')),
  );
}

export function clauseOf<Entry extends BaseEntry, Key extends string>(
  pieces: readonly Piece<Entry, Key>[],
  line: string,
  { heading, lastTarget, sharedTarget, slots, follows }: Context<Key>,
  lexicon: Lexicon<Entry, Key>,
): Clause<Entry, Key> {
  const self = lexicon.grammar.targets.find(({ side }) => side === 'self');
  const terms: Term<Entry, Key>[] = [];
  let link: Term['link'] = null;
  let [led, conditional] = [false, false];
  let times: number | null = null;
  let rank: string | null = null;
  let unknownFrom: number | null = null;
  for (const [at, piece] of pieces.entries()) {
    const text = line.slice(piece.from, piece.to);
    const runFrom: number | null = unknownFrom;
    const before = terms.length;
    unknownFrom = null;
    switch (piece.kind) {
      case 'word':
      case 'sign': {
        const next = pieces[at + 1];
        // "Her" in "with her spear" is nobody's target.
        const isPossessive =
          piece.word === 'her' && link !== 'on' && next && (next.kind === 'entry' || next.kind === 'phrase');
        // "Joe here".
        const speaker = pieces[at - 1];
        const isSigningIn = piece.word === 'here' && speaker?.kind === 'target' && speaker.target === self;
        const meant = SELF.has(piece.word)
          ? self
          : SOMEONE.has(piece.word) && !isPossessive
            ? (sharedTarget ?? lastTarget)
            : null;
        if (meant) terms.push({ kind: 'target', target: meant, text, link });
        else if (AIMING.has(piece.word)) link = 'on';
        else if (WIELDING.has(piece.word)) link = 'with';
        else if (USING.has(piece.word)) link = 'use';
        else if (piece.kind === 'word' && !isQuiet(piece.word, lexicon) && !isSigningIn) {
          const run = runFrom === null ? undefined : terms.at(-1);
          unknownFrom = runFrom ?? piece.from;
          if (run) run.text = line.slice(unknownFrom, piece.to);
          else terms.push({ kind: 'unknown', text, link });
        }
        break;
      }
      case 'repeat':
        times = (times ?? 1) * piece.times;
        break;
      case 'rank':
        rank = piece.rank;
        break;
      case 'doubt':
        terms.push({ kind: 'unknown', text, link });
        break;
      case 'numbering':
      case 'heading':
      case 'narration':
      case 'shared-target':
        break;
      default: {
        const isSubject =
          piece.kind === 'target' && piece.target === self && !led && !conditional && link !== 'on';
        if (!isSubject) terms.push({ ...piece, text, link });
      }
    }
    if (terms.length > before) link = null;
    led ||= leads(piece, lexicon);
    conditional ||= piece.kind === 'phrase' && piece.key === 'if';
  }
  return {
    text: line.slice(pieces[0]?.from ?? 0, pieces.at(-1)?.to ?? 0),
    terms,
    entries: terms.flatMap((term) => (term.kind === 'entry' ? [term.entry] : [])),
    targets: terms.flatMap((term) => (term.kind === 'target' ? [term.target] : [])),
    keys: terms.flatMap((term) => ('key' in term ? [term.key] : [])),
    figures: terms.flatMap((term) =>
      term.kind === 'figure' ? [{ value: term.value, unit: term.unit }] : [],
    ),
    times: times ?? Math.max(1, slots.length),
    sharedTarget,
    slots,
    follows,
    rank,
    heading,
  };
}
