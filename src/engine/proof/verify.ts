import { createDice, type Roll } from '../core/dice.ts';
import { hashText, roundKey } from '../core/draw.ts';
import { each, type Slices } from '../core/slices.ts';
import type { Proof, ProvedRoll, ProvedRound } from './proof.ts';

/** An illusion's dice are drawn like any others, at addresses that hold this. */
const FALSE_DIE = '/false-';

/** Something the moderator was free to do, which a player may want to ask about. */
export interface Note {
  kind: 'typed' | 'rerolled' | 'replaced' | 'shown-falsely' | 'after-roll';
  text: string;
}

export interface CheckedRound {
  round: number;
  name: string;
  publicWord: string;
  /** As the seed and the rulings give them, to compare with the thread. */
  rolls: { address: string; die: string; value: number }[];
  notes: Note[];
}

export interface Verification {
  title: string;
  /** Of the seed in the proof. It counts for something only if the opening post has the same. */
  seedHash: string;
  /** The proof holds when there are none. */
  failures: string[];
  rounds: CheckedRound[];
}

function recompute({ address, min, max, typed, rulings = [] }: ProvedRoll, key: string): Roll {
  const dice = createDice({
    key,
    typed: typed === undefined ? {} : { [address]: typed },
    rulings: rulings.map(({ value, reason = '' }) => ({ address, value, reason })),
  });
  dice.roll({ address, min, max, label: '', about: '', audience: 'everyone' });
  return dice.rolls()[0] as Roll;
}

function notesOn({ address, value, rulings }: Roll, typed: number | undefined): Note[] {
  const notes: Note[] = [];
  if (typed !== undefined) notes.push({ kind: 'typed', text: `${address} was typed in as ${typed}.` });
  for (const [index, ruling] of rulings.entries()) {
    const kind = ruling.value === null ? 'rerolled' : 'replaced';
    const change = `${ruling.was} became ${rulings[index + 1]?.was ?? value}`;
    const reason = ruling.reason === '' ? '' : ` Reason: ${ruling.reason}`;
    notes.push({ kind, text: `${address} was ${kind}: ${change}.${reason}` });
  }
  if (address.includes(FALSE_DIE)) {
    notes.push({
      kind: 'shown-falsely',
      text: `${address} was part of an illusion: its ${value} decided nothing.`,
    });
  }
  return notes;
}

function failureOf(stated: ProvedRoll, made: Roll): string | null {
  const { address, min, max, typed, rulings = [], value } = stated;
  const given = [typed, ...rulings.map((ruling) => ruling.value)];
  const misfit = given.find((face) => typeof face === 'number' && (face < min || face > max));
  if (misfit !== undefined) return `${address} shows ${min} to ${max}, so it cannot be ${misfit}.`;
  return made.value === value ? null : `${address} is given as ${value}, but it works out as ${made.value}.`;
}

function checkRound(seed: string, proved: ProvedRound, fail: (text: string) => void): CheckedRound {
  const { round, name, publicWord } = proved;
  const key = roundKey(seed, round, publicWord);
  const checked: CheckedRound = { round, name, publicWord, rolls: [], notes: [] };
  const seen = new Set<string>();
  for (const stated of proved.rolls) {
    const { address, min, max } = stated;
    const made = recompute(stated, key);
    const failure = seen.has(address) ? `${address} is rolled twice.` : failureOf(stated, made);
    if (failure !== null) fail(`${name}: ${failure}`);
    seen.add(address);
    checked.rolls.push({ address, die: min === 1 ? `d${max}` : `${min} to ${max}`, value: made.value });
    for (const note of notesOn(made, stated.typed)) checked.notes.push(note);
  }
  for (const { action, dice } of proved.shownFalsely) {
    const text = `An illusion showed the dice of ${action} as ${dice.join(' and ')}.`;
    checked.notes.push({ kind: 'shown-falsely', text });
  }
  for (const text of proved.afterRoll)
    checked.notes.push({ kind: 'after-roll', text: `After the roll: ${text}` });
  return checked;
}

/** Works out every roll again. `postedHash` is the one in the opening post, or the whole line that holds it. */
export function* verify(proof: Proof, postedHash = ''): Slices<Verification> {
  const failures: string[] = [];
  const seedHash = hashText(proof.seed);
  if (proof.seedHash !== seedHash) failures.push("The seed does not give the proof's own hash.");
  if (postedHash.trim() !== '' && !postedHash.toLowerCase().includes(seedHash)) {
    failures.push('The seed does not give the hash from the opening post.');
  }
  const rounds = yield* each(proof.rounds, (round, index) => {
    const before = proof.rounds[index - 1];
    if (before && round.round !== before.round + 1) {
      failures.push(`Round ${before.round} is followed by round ${round.round}.`);
    }
    return checkRound(proof.seed, round, (text) => failures.push(text));
  });
  return { title: proof.title, seedHash, failures, rounds };
}
