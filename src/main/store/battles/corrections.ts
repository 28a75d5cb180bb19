import { replayOn, review, type Correction, type Review } from '../../../engine/battle/correction/review.ts';
import type { Post } from '../../../engine/battle/posts.ts';
import type { SealedRound } from '../../../engine/battle/seal.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import type { Database } from '../database.ts';
import { appendStep, loadStep, type Head } from './history.ts';
import { addToLog } from './log.ts';
import { appendRound, chainTo, linkOfRound, loadRound, type RoundLink } from './rounds.ts';

/*
 * Reopening makes a sealed round the open one again, so the usual edits, undo and log serve a correction too.
 * Each step of it remembers the step that it began from, which still has the battle as it was posted.
 */

/** An accepted correction, kept with the step that accepted it. */
export interface CorrectionRecord {
  at: number;
  note: string;
  posts: Post[];
  /** The sealed rounds that it replaced, by id. */
  replaced: Pick<RoundLink, 'id' | 'round' | 'name'>[];
}

export function reopen(db: Database, head: Head, round: number): Head {
  if (head.reopenedFrom !== null)
    throw new Refusal('Accept or give up the correction under way before starting another.');
  const { id, previous, name } = linkOfRound(chainTo(db, head.id, head.tip), round);
  const { battle } = loadRound(db, head.id, id);
  addToLog(db, head.id, { round, kind: 'correction', text: `Reopen ${name}`, note: null });
  return appendStep(db, head, { label: `Reopen ${name}`, battle, tip: previous, reopenedFrom: head.cursor });
}

function beganAt({ reopenedFrom }: Head): number {
  if (reopenedFrom === null) throw new Refusal('No round of this battle is reopened.');
  return reopenedFrom;
}

function underWay(db: Database, head: Head): { correction: Correction; replaced: RoundLink[] } {
  const origin = loadStep(db, head.id, beganAt(head));
  const [before, now] = [chainTo(db, head.id, origin.tip), chainTo(db, head.id, head.tip)];
  const shared = before.findIndex((link, index) => link.id !== now[index]?.id);
  const load = (links: RoundLink[]): SealedRound[] =>
    links.slice(shared).map(({ id }) => loadRound(db, head.id, id));
  return {
    correction: { posted: load(before), open: origin.battle, settled: load(now), current: head.battle },
    replaced: before.slice(shared),
  };
}

function appendRevisions(
  db: Database,
  head: Head,
  rounds: SealedRound[],
  replaced: RoundLink[],
): number | null {
  return rounds.reduce((previous, sealed) => {
    const revises = linkOfRound(replaced, sealed.battle.round).id;
    return appendRound(db, head.id, sealed, { previous, revises });
  }, head.tip);
}

export function reviewCorrection(db: Database, head: Head): Review {
  const { rounds, heldAt, posts } = review(underWay(db, head).correction, '', head.forum.style);
  return { rounds, heldAt, posts };
}

/** Keeps what has been corrected so far, and opens a later sealed round to be corrected too. */
export function moveOnTo(db: Database, head: Head, round: number): Head {
  const { correction, replaced } = underWay(db, head);
  const { name } = linkOfRound(replaced, round);
  if (round <= head.battle.round) throw new Refusal(`Undo to get back to ${name}.`);
  const { rounds, battle, held } = replayOn(correction, head.forum.style, round);
  if (held !== null) throw new Refusal(`Round ${battle.round}: ${held}`);
  if (rounds.at(-1)?.screen.verdict) throw new Refusal(`The battle now ends before ${name}.`);
  const tip = appendRevisions(db, head, rounds, replaced);
  return appendStep(db, head, {
    label: `Go on to correct ${name}`,
    battle,
    tip,
    reopenedFrom: head.reopenedFrom,
  });
}

export function acceptCorrection(db: Database, head: Head, note: string): Head {
  const { correction, replaced } = underWay(db, head);
  const { replay, posts } = review(correction, note, head.forum.style);
  if (replay.held !== null) throw new Refusal(`Round ${replay.battle.round}: ${replay.held}`);
  const tip = appendRevisions(db, head, replay.rounds, replaced);
  const [first = { round: head.battle.round, name: '' }] = replaced;
  const label = `Correct ${first.name}`;
  addToLog(db, head.id, {
    round: first.round,
    kind: 'correction',
    text: note ? `${label}: ${note}` : label,
    note: 'the round was corrected once it was sealed.',
  });
  const record = {
    at: Date.now(),
    note,
    posts,
    replaced: replaced.map(({ id, round, name }) => ({ id, round, name })),
  };
  return appendStep(db, head, { label, battle: replay.battle, tip, reopenedFrom: null }, record);
}

export function giveUpCorrection(db: Database, head: Head): Head {
  const label = 'Give up the correction';
  addToLog(db, head.id, {
    round: head.battle.round,
    kind: 'correction',
    text: label,
    note: 'a correction was given up.',
  });
  return appendStep(db, head, { ...loadStep(db, head.id, beganAt(head)), label });
}

/** The corrections that stand, oldest first. */
export function correctionsOf(db: Database, { id, cursor }: Head): CorrectionRecord[] {
  return db
    .prepare<[string, number], string>(
      'SELECT correction FROM steps WHERE battle_id = ? AND position <= ? AND correction IS NOT NULL ORDER BY position',
    )
    .pluck()
    .all(id, cursor)
    .map((json) => JSON.parse(json) as CorrectionRecord);
}
