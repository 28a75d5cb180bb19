import type { BaseEntry } from '../core/catalog.ts';
import { fold } from '../core/names.ts';
import type { Answers, Meaning, ReadPart } from '../core/reading.ts';
import { isStrange, type Examined } from './examined.ts';
import type { Clause, Grammar, Target } from './grammar.ts';
import { createLexicon } from './lexicon.ts';
import { ask, CHAT, quote, type Query } from './meanings.ts';
import { watchNumbering } from './numbering.ts';
import type { Piece } from './pieces.ts';
import { piecesOf, placeClauses, inNumberedOrder } from './placing.ts';
import { plainText, type PlainText, type Stretch } from './plain-text.ts';
import { leftOver, screen } from './screening.ts';
import { shareTargets } from './shared-target.ts';
import { clauseOf, withoutEdges, type Context } from './terms.ts';
import { wordsOf } from './tokens.ts';

const MOST_ANSWERS_TO_A_CLAUSE = 8;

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
  const narrated = pieces.flatMap(({ kind, from, to }) => (kind === 'narration' ? line.slice(from, to) : []));
  const unknown = clause.terms.filter(isStrange).map(({ text }) => text);
  const notes = [
    ...pieces.flatMap(({ kind, from, to, loose }) => {
      if (loose === undefined) return [];
      const typed = line.slice(from, to);
      const isFirstName = kind === 'target' && wordsOf(typed).every((word) => wordsOf(loose).includes(word));
      return isFirstName ? [] : `${quote(typed)} read as ${loose}`;
    }),
    ...[...narrated, ...unknown].map((words) => `${quote(words)} set aside`),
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
  const isSetAside = (meaning: Meaning): boolean =>
    meaning.status === 'query' && choices.get(fold(meaning.words)) === null;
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
    const again = read(withoutEdges(piecesOf(settled, lexicon)), settled, context, answersLeft - 1);
    // Knowing who is meant can show a line to be talk. A chosen order must not vanish so, nor the question come back.
    if (again.meaning.status !== 'chat' || meaning.names === 'target') return again;
    const problem = `${quote(settled)}: I cannot read this as an order. Could you put it another way?`;
    return { clause, meaning: { ...meaning, problem, choices: [] } };
  };

  const plain = plainText(text, () => [...grammar.targets, ...grammar.catalog.all()].map(({ name }) => name));
  const clauses = placeClauses(plain.lines, lexicon);
  const sharing = shareTargets(clauses, lexicon);
  const parts = inNumberedOrder(clauses).map((placed): ReadPart => {
    const { from, to, pieces, line, heading, slots, follows } = placed;
    const shared = sharing.meanings.get(placed);
    if (shared) return { from, to, ...(isSetAside(shared) ? CHAT : shared) };
    const context = {
      heading,
      slots,
      follows,
      lastTarget,
      sharedTarget: sharing.targets.get(placed) ?? null,
    };
    const { clause, meaning } = read(pieces, line, context, MOST_ANSWERS_TO_A_CLAUSE);
    return { from, to, ...numbered(clause, meaning) };
  });

  const last = parts.at(-1);
  if (last?.status === 'query' && last.names === 'entry' && isSignature(text, last)) {
    parts[parts.length - 1] = { from: last.from, to: last.to, ...CHAT };
  }

  const askAbout = (stretch: Stretch, problem: string): void => {
    const query = ask({ text: text.slice(stretch.from, stretch.to) }, problem);
    if (!isSetAside(query)) parts.push({ ...stretch, ...query });
  };
  const lastQuote = plain.quoted.at(-1);
  if (lastQuote && parts.every(({ status }) => status === 'chat')) {
    askAbout(lastQuote, 'there are no orders outside this quote. Could you send them unquoted?');
  }
  for (const tag of plain.unclosedQuotes)
    askAbout(tag, 'this quote never closes, so I cannot tell where your orders begin.');
  return withTheRest(text, parts, plain);
}
