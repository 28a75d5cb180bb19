import { diffArrays } from 'diff';
import { THREAD, type FighterId } from '../../core/audience.ts';
import { alert, strong, type Line } from '../../core/line.ts';
import { same } from '../../core/same.ts';
import { each, stage, type Slices } from '../../core/slices.ts';
import { privateView, threadView, type SeenStanding, type View } from '../../core/view.ts';
import { framed, GAP, lineBlock, prose, type Block, type Document } from '../../post/document.ts';
import { standingsTable } from '../../post/standings.ts';
import type { PostStyle } from '../../post/style.ts';
import { writeLongPost, writePost } from '../../post/write.ts';
import type { Post } from '../posts.ts';
import type { SealedRound } from '../seal.ts';

/** A round as one reader was, or will be, told it. A correction post is built from these alone. */
interface Told {
  name: string;
  lines: Line[];
  standings: SeenStanding[];
}

const linesOf = (view: View | null): Line[] => view?.events.map(({ line }) => line) ?? [];

function toldToThread(round: SealedRound): Told {
  const view = threadView(round);
  const { name, verdict } = round.screen;
  return {
    name,
    lines: [...linesOf(view), ...(verdict ? [[strong(verdict.text)]] : [])],
    standings: view.standings,
  };
}

/** Without what the thread shows of it, which is the thread's correction to tell. */
function beyondThread(own: SeenStanding, thread: View): SeenStanding {
  const shown = thread.standings.find(({ name }) => name === own.name);
  if (!shown) return own;
  const unshown = <Part>(parts: Part[], known: Part[]): Part[] =>
    parts.filter((part) => !known.some((other) => same(other, part)));
  return {
    ...own,
    out: own.out === shown.out ? null : own.out,
    ledgers: unshown(own.ledgers, shown.ledgers),
    statuses: unshown(own.statuses, shown.statuses),
    equipment: unshown(own.equipment, shown.equipment),
  };
}

function toldTo(fighter: FighterId, round: SealedRound): Told {
  const { secrets, ownVersion } = privateView(round, fighter);
  const thread = threadView(round);
  const own = new Set(secrets.standings.map(({ name }) => name));
  const others = ownVersion?.standings.filter(({ name }) => !own.has(name)) ?? [];
  return {
    name: round.screen.name,
    lines: [...linesOf(secrets), ...linesOf(ownVersion)],
    standings: [...secrets.standings.map((standing) => beyondThread(standing, thread)), ...others],
  };
}

/** Lines are compared as the forum shows them: a die that its style leaves out is no change to its readers. */
function changedLines(before: Line[], after: Line[], style: PostStyle): Block[] {
  const shown = (lines: Line[]): { line: Line; text: string }[] =>
    lines.map((line) => ({ line, text: writePost([lineBlock(line)], style).join() }));
  const changed = diffArrays(shown(before), shown(after), { comparator: (a, b) => a.text === b.text })
    .filter(({ added, removed }) => added || removed)
    .flatMap(({ added, value }) => value.map((one) => ({ ...one, added })));
  // A line that has only moved would be told as "Was" and "Now" in the same words.
  const reworded = new Set(changed);
  for (const gone of changed.filter(({ added }) => !added)) {
    const twin = changed.find((one) => one.added && one.text === gone.text && reworded.has(one));
    if (twin) for (const moved of [gone, twin]) reworded.delete(moved);
  }
  const reordered: Block[] = [
    lineBlock(['Some things now happen in another order.']),
    { kind: 'spoiler', title: 'The whole round', lines: after },
  ];
  return [
    ...[...reworded].map(({ added, line }) =>
      lineBlock([added ? strong('Now:') : alert('Was:'), ' ', ...line]),
    ),
    ...(reworded.size < changed.length ? reordered : []),
  ];
}

/** Empty when this reader has nothing to be told. */
function* changes(
  posted: readonly SealedRound[],
  corrected: readonly SealedRound[],
  told: (round: SealedRound) => Told,
  style: PostStyle,
): Slices<Document> {
  const compared = yield* each(posted, (round, index): Block[] => {
    const [{ name, lines }, now] = [told(round), corrected[index] && told(corrected[index])];
    if (!now) return lines.length === 0 ? [] : [lineBlock([strong(name), ' is no longer played.'])];
    const changed = changedLines(lines, now.lines, style);
    return changed.length === 0 ? [] : [{ kind: 'subheading', text: now.name }, ...changed, GAP];
  });
  const rounds = compared.flat();
  const [wasLast, last] = [posted.at(-1), corrected.at(-1)].map((round) => round && told(round));
  const standsAsBefore = same(last?.standings, wasLast?.standings);
  if (!last || (rounds.length === 0 && standsAsBefore)) return [];
  return [
    ...rounds,
    { kind: 'subheading', text: `How things stand after ${last.name}` },
    ...standingsTable(last.standings),
  ];
}

/** One post for each reader whose view has changed, and none for the rest: they are not to know of it. */
export function* correctionPosts(
  posted: readonly SealedRound[],
  corrected: readonly SealedRound[],
  { title, note }: { title: string; note: string },
  style: PostStyle,
): Slices<Post[]> {
  const fighters = corrected.at(-1)?.battle.pins.fighters ?? [];
  const readers = [
    { to: null, heading: `${title}: a correction`, told: toldToThread },
    ...fighters.map(({ id, sheet }) => ({
      to: id,
      heading: `For ${sheet.name} only. ${title}: a correction`,
      told: (round: SealedRound) => toldTo(id, round),
    })),
  ];
  const posts: Post[] = [];
  for (const [index, { to, heading, told }] of readers.entries()) {
    const share = (part: number): number => (index + part) / readers.length;
    const body = yield* stage(share(0), share(0.8), changes(posted, corrected, told, style));
    if (body.length === 0) continue;
    const document: Document = [{ kind: 'heading', text: heading }, ...prose(note), ...body];
    const writing = writeLongPost(to === null ? framed(...document) : document, style);
    const parts = yield* stage(share(0.8), share(1), writing);
    posts.push({ key: to ?? THREAD, to, parts, caution: null, optional: false });
  }
  return posts;
}
