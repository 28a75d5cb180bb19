import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { FighterId } from '../core/audience.ts';
import { LIMITS } from '../core/limits.ts';
import type { ReadPart } from '../core/reading.ts';
import { Refusal } from '../core/refusal.ts';
import { same } from '../core/same.ts';
import { whoseMessage, type Sender } from '../intake/sender.ts';
import { systemById } from '../systems/registry.ts';
import { nameOf, situationOf, type Battle, type Submission } from './battle.ts';
import { catalogFor, type Shelf } from './shelf.ts';

export function submissionOf(battle: Battle, fighter: FighterId): Submission {
  const blank = { message: '', earlier: [], answers: [], parts: [], edited: false, idle: false };
  return (
    battle.input.submissions[fighter] ?? {
      ...blank,
      orders: systemById(battle.system).schemas.orders.parse({}),
    }
  );
}

/** A submission with nothing in it is no submission: that player is awaited again. */
export function withSubmission(battle: Battle, fighter: FighterId, submission: Submission): Battle {
  const others = Object.entries(battle.input.submissions).filter(([from]) => from !== fighter);
  const isBlank =
    !submission.idle && !submission.edited && submission.message === '' && !submission.earlier.length;
  const submissions = Object.fromEntries(isBlank ? others : [...others, [fighter, submission]]);
  return { ...battle, input: { ...battle.input, submissions } };
}

export function hasSent(submission: Submission | undefined): boolean {
  return (
    submission !== undefined && (submission.idle || submission.edited || submission.message.trim() !== '')
  );
}

/** Reads the submission's message afresh, which drops any changes made on the board. */
export function readSubmission(
  battle: Battle,
  fighter: FighterId,
  submission: Submission,
  library: Shelf,
): Battle {
  const { message: text, answers } = submission;
  if (text.length > LIMITS.messageBytes || utf8ToBytes(text).length > LIMITS.messageBytes) {
    const limit = `${LIMITS.messageBytes / 1_000} KB`;
    throw new Refusal(
      `The message for ${nameOf(battle, fighter)} is over the limit of ${limit}.`,
      'over-limit',
    );
  }
  const situation = { ...situationOf(battle), catalog: catalogFor(battle.pins.entries, library) };
  const message = { from: fighter, text, answers, previous: battle.lastOrders[fighter] ?? null };
  const reading = systemById(battle.system).readOrders(message, situation);
  return withSubmission(battle, fighter, { ...submission, ...reading, edited: false });
}

export function paste(battle: Battle, fighter: FighterId, message: string, library: Shelf): Battle {
  const old = submissionOf(battle, fighter);
  const earlier = old.message === '' || old.message === message ? old.earlier : [...old.earlier, old.message];
  return readSubmission(battle, fighter, { ...old, message, earlier, idle: false }, library);
}

export type Query = Extract<ReadPart, { status: 'query' }>;

export function openQueries(submission: Submission | undefined): Query[] {
  return !submission || submission.idle ? [] : submission.parts.filter((part) => part.status === 'query');
}

/** Orders changed on the board are left alone, since reading would drop those changes. */
export function readQueriesAgain(battle: Battle, library: Shelf): Battle {
  return Object.entries(battle.input.submissions).reduce((latest, [fighter, submission]) => {
    if (openQueries(submission).length === 0 || submission.edited) return latest;
    const reread = readSubmission(latest, fighter, submission, library);
    const unchanged = same(reread.input.submissions[fighter]?.parts, submission.parts);
    return unchanged ? latest : reread;
  }, battle);
}

/** Whose orders a pasted message seems to be. */
export function senderOf(battle: Battle, text: string, library: Shelf): Sender {
  const situation = { ...situationOf(battle), catalog: catalogFor(battle.pins.entries, library) };
  const sent = battle.pins.fighters.map(({ id }) => id).filter((id) => hasSent(battle.input.submissions[id]));
  return whoseMessage(text, systemById(battle.system), situation, sent);
}
