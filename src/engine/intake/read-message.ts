import type { BaseEntry } from '../core/catalog.ts';
import { fold } from '../core/names.ts';
import type { Answers, Meaning, ReadPart } from '../core/reading.ts';
import { leads, splitClauses } from './clauses.ts';
import { SEQUENCE } from './english.ts';
import type { Clause, Grammar, Target } from './grammar.ts';
import { createLexicon, type Lexicon } from './lexicon.ts';
import { withLooseNames } from './loose-names.ts';
import { ask, CHAT, quote, type Query } from './meanings.ts';
import { watchNumbering } from './numbering.ts';
import { exactPieces, type Piece } from './pieces.ts';
import { plainText, type PlainLine, type PlainText, type Stretch } from './plain-text.ts';
import { leftOver, screen, type Examined } from './screening.ts';
import { clauseOf, core, type Context } from './terms.ts';

/** A clause where it stands in the message. */
export interface Placed<Entry extends BaseEntry, Key extends string> extends Stretch {
  line: string;
  pieces: Piece<Entry, Key>[];
  heading: Key | null;
  slots: number[];
  follows: boolean;
}

const MOST_ANSWERS_TO_A_CLAUSE = 8;

function piecesOf<Entry extends BaseEntry, Key extends string>(
  text: string,
  lexicon: Lexicon<Entry, Key>,
): Piece<Entry, Key>[] {
  return withLooseNames(exactPieces(text, lexicon), text, lexicon);
}

export function placeClauses<Entry extends BaseEntry, Key extends string>(
  lines: readonly PlainLine[],
  lexicon: Lexicon<Entry, Key>,
): Placed<Entry, Key>[] {
  const placed: Placed<Entry, Key>[] = [];
  let listHeading: Key | null = null;
  let waitingSlots: number[] = [];
  for (const { text, offsets } of lines) {
    const groups = splitClauses(piecesOf(text, lexicon), lexicon);
    let heading: Key | null = listHeading;
    for (const [at, group] of groups.entries()) {
      const pieces = core(group);
      const title = pieces.find((piece) => piece.kind === 'heading');
      if (title) {
        heading = title.key;
        // A heading with its item beside it covers that line alone.
        listHeading = groups.slice(at + 1, at + 3).some((rest) => core(rest).length > 0) ? null : heading;
      }
      let slots = group.find((piece) => piece.kind === 'numbering')?.slots ?? waitingSlots;
      waitingSlots = pieces.length === 0 ? slots : [];
      // "Actions 3 & 4: Jab, Thrust" is one of each.
      const next = groups[at + 1];
      if (
        slots.length > 1 &&
        next?.[0]?.kind !== 'numbering' &&
        next?.some((piece) => leads(piece, lexicon))
      ) {
        [slots, waitingSlots] = [slots.slice(0, 1), slots.slice(1)];
      }
      const [first, last] = [pieces[0], pieces.at(-1)];
      if (!first || !last) continue;
      const place = { from: offsets[first.from] ?? 0, to: (offsets[last.to - 1] ?? 0) + 1 };
      const follows = group.some(
        (piece) => piece.kind === 'word' && SEQUENCE.has(piece.word) && piece.from < first.from,
      );
      placed.push({ ...place, line: text, pieces, heading, slots, follows });
    }
  }
  return placed;
}

/** "2) Jab" written above "1) Thrust" still comes second. A list that repeats a number stays as written. */
function inNumberedOrder<Item extends { slots: number[]; heading: string | null }>(
  items: readonly Item[],
): Item[] {
  const isNumbered = ({ slots, heading }: Item): boolean => slots.length > 0 && heading === null;
  const numbered = items.filter(isNumbered).sort((a, b) => (b.slots[0] ?? 0) - (a.slots[0] ?? 0));
  const slots = numbered.flatMap((item) => item.slots);
  if (new Set(slots).size < slots.length) return [...items];
  return items.map((item) => (isNumbered(item) ? (numbered.pop() ?? item) : item));
}

function answered(text: string, { words, names }: Query, choice: string): string {
  return names === 'target' && words === text
    ? `${text.replace(/\?$/, '')} on ${choice}`
    : text.replace(words, () => choice);
}

/** The "Sam" of a closing "Cheers, Sam". */
function isSignature(text: string, { from, to }: Stretch): boolean {
  const signsOff = /\b(?:thanks|cheers|regards|sincerely),\s*[-–—~]?\s*$/i.test(
    text.slice(Math.max(0, from - 30), from),
  );
  return signsOff && /^\S+$/.test(text.slice(from, to));
}

/** Shows what was accepted on a likeness, and what was passed over. */
function withNotes<Entry extends BaseEntry, Key extends string>(
  meaning: Meaning,
  { pieces, line, clause, lexicon }: Examined<Entry, Key>,
): Meaning {
  if (meaning.status !== 'understood' || lexicon.grammar.isProse?.(clause)) return meaning;
  const notes = [
    ...pieces.flatMap(({ from, to, loose }) =>
      loose === undefined ? [] : [`${quote(line.slice(from, to))} read as ${loose}`],
    ),
    ...clause.terms.flatMap(({ kind, text }) => (kind === 'unknown' ? [`${quote(text)} set aside`] : [])),
  ];
  return notes.length === 0 ? meaning : { ...meaning, meaning: `${meaning.meaning} (${notes.join('; ')})` };
}

/** Adds chat for each quote, and for each line that holds nothing but markup or ornament. */
function withTheRest(text: string, parts: readonly ReadPart[], { quoted, withdrawn }: PlainText): ReadPart[] {
  const covered = new Uint8Array(text.length);
  const all = [...parts];
  for (const { from, to } of parts) covered.fill(1, from, to);
  const lines = [...text.matchAll(/\S(?:.*\S)?/g)].map(({ 0: line, index }) => ({
    from: index,
    to: index + line.length,
  }));
  for (const { from, to } of [...quoted, ...withdrawn, ...lines]) {
    if (covered.subarray(from, to).includes(1)) continue;
    covered.fill(1, from, to);
    all.push({ from, to, ...CHAT });
  }
  return all.sort((a, b) => a.from - b.from);
}

/** Reads a message clause by clause with one system's grammar. Every line ends up in some part. */
export function readMessage<Entry extends BaseEntry, Key extends string>(
  { text, answers }: { text: string; answers: Answers },
  grammar: Grammar<Entry, Key>,
): ReadPart[] {
  const lexicon = createLexicon(grammar);
  const choices = new Map(answers);
  const ordered = new Set<Entry | Key>();
  let lastTarget: Target | null = null;
  const numbered = watchNumbering(grammar);

  const read = (
    pieces: Piece<Entry, Key>[],
    line: string,
    context: Context<Key>,
    answersLeft: number,
  ): { clause: Clause<Entry, Key>; meaning: Meaning } => {
    const clause = clauseOf(pieces, line, context, lexicon);
    const examined = { clause, pieces, line, lexicon };
    const meaning = screen(examined, ordered) ?? grammar.read(clause) ?? leftOver(examined);
    if (meaning.status === 'understood') {
      for (const named of [...clause.entries, ...clause.keys]) ordered.add(named);
      lastTarget = clause.targets.find(({ side }) => side !== 'self' && side !== 'own') ?? lastTarget;
    }
    const choice = meaning.status === 'query' ? choices.get(fold(meaning.words)) : undefined;
    if (meaning.status !== 'query' || choice === undefined || answersLeft === 0)
      return { clause, meaning: withNotes(meaning, examined) };
    if (choice === null) return { clause, meaning: CHAT };
    const settled = answered(clause.text, meaning, choice);
    const again = read(core(piecesOf(settled, lexicon)), settled, context, answersLeft - 1);
    // Knowing who is meant can show a line to be talk. A chosen order must not vanish so, nor the question come back.
    if (again.meaning.status !== 'chat' || meaning.names === 'target') return again;
    const problem = `${quote(settled)}: I cannot read this as an order. Could you put it another way?`;
    return { clause, meaning: { ...meaning, problem, choices: [] } };
  };

  const plain = plainText(text, () => [...grammar.targets, ...grammar.catalog.all()].map(({ name }) => name));
  const parts = inNumberedOrder(placeClauses(plain.lines, lexicon)).map(
    ({ from, to, pieces, line, ...context }): ReadPart => {
      const { clause, meaning } = read(pieces, line, { ...context, lastTarget }, MOST_ANSWERS_TO_A_CLAUSE);
      return { from, to, ...numbered(clause, meaning) };
    },
  );

  const last = parts.at(-1);
  if (last?.status === 'query' && last.names === 'entry' && isSignature(text, last)) {
    parts[parts.length - 1] = { from: last.from, to: last.to, ...CHAT };
  }

  const askAbout = (stretch: Stretch, problem: string): void => {
    const query = ask({ text: text.slice(stretch.from, stretch.to) }, problem);
    if (choices.get(fold(query.words)) !== null) parts.push({ ...stretch, ...query });
  };
  const lastQuote = plain.quoted.at(-1);
  if (lastQuote && parts.every(({ status }) => status === 'chat')) {
    askAbout(lastQuote, 'there are no orders outside this quote. Could you send them unquoted?');
  }
  for (const tag of plain.unclosedQuotes)
    askAbout(tag, 'this quote never closes, so I cannot tell where your orders begin.');
  return withTheRest(text, parts, plain);
}
