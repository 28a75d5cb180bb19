import type { SealedRound } from '../battle/seal.ts';
import { reaches } from '../core/audience.ts';
import { createDice, type DiceSource, type Roll } from '../core/dice.ts';
import { hashText, roundKey } from '../core/draw.ts';
import type { BattleEvent } from '../core/events.ts';
import { Refusal } from '../core/refusal.ts';
import { each, type Slices } from '../core/slices.ts';
import { PROOF_FORMAT, PROOF_VERSION, type Proof, type ProvedRoll, type ProvedRound } from './proof.ts';

export interface RoundOnRecord {
  sealed: SealedRound;
  afterRoll: string[];
}

/** A die's label names the jutsu, so only its address is kept. */
function provedRoll(roll: Roll, beforeRulings: DiceSource): ProvedRoll {
  const { address, min, max, value } = roll;
  const dice = createDice(beforeRulings);
  const first = dice.roll(roll);
  // The reason for a ruling on a secret die was never posted, and may name the secret.
  const rulings = roll.rulings.map(({ value, reason }) =>
    roll.audience === 'everyone' && reason !== '' ? { value, reason } : { value },
  );
  return {
    address,
    min,
    max,
    ...(dice.rolls()[0]?.source === 'typed' && { typed: first }),
    ...(rulings.length > 0 && { rulings }),
    value,
  };
}

type Shown = ProvedRound['shownFalsely'];

function contestsIn(events: readonly BattleEvent[]): Shown {
  return events.flatMap(({ about, line }) =>
    line.flatMap((span) =>
      typeof span !== 'string' && span.kind === 'roll'
        ? [{ action: about, dice: span.sides.flatMap(({ dice }) => dice) }]
        : [],
    ),
  );
}

/** The moderator may write a false post's numbers by hand, so the posts are searched and not only the rolls. */
function shownFalsely({ truth, believed }: SealedRound): Shown {
  const known = new Set(contestsIn(truth.events).map((contest) => JSON.stringify(contest)));
  return Object.entries(believed)
    .flatMap(([reader, { events }]) => contestsIn(events.filter(({ audience }) => reaches(audience, reader))))
    .filter((contest) => !known.has(JSON.stringify(contest)) && known.add(JSON.stringify(contest)));
}

function provedRound({ sealed, afterRoll }: RoundOnRecord): ProvedRound {
  const { battle, screen } = sealed;
  const { publicWord, typedDice } = battle.input;
  const source = { key: roundKey(battle.seed, battle.round, publicWord), typed: typedDice, rulings: [] };
  const rolls = screen.rolls.map((roll) => provedRoll(roll, source));
  return {
    round: battle.round,
    name: screen.name,
    publicWord,
    rolls,
    shownFalsely: shownFalsely(sealed),
    afterRoll,
  };
}

/**
 * The proof holds the seed, from which later dice follow, and it exposes illusions. So it waits for the end. Rounds are
 * read one at a time, since they are far larger than their proof.
 */
export function* makeProof<Link>(links: readonly Link[], read: (link: Link) => RoundOnRecord): Slices<Proof> {
  const [last] = links.slice(-1).map((link) => read(link).sealed);
  if (!last?.screen.verdict) {
    throw new Refusal('The proof reveals the seed, so it is made only once the battle is over.', 'conflict');
  }
  const { title, seed } = last.battle;
  return {
    format: PROOF_FORMAT,
    version: PROOF_VERSION,
    title,
    seed,
    seedHash: hashText(seed),
    rounds: yield* each(links, (link) => provedRound(read(link))),
  };
}
