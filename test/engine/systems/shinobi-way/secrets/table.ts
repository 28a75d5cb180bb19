import { shinobiWay } from '../../../../../src/engine/systems/shinobi-way/system.ts';
import { play, type TestRound, type TestScript } from '../../../support/play.ts';

/** Aya and Dai of the Leaf against Ben and Chie of the Sand: 5000 HP and 3000 CP each, and no bonus to any roll. */
export function fighters(changes: Record<string, object> = {}) {
  return Object.entries({ Aya: 'Leaf', Dai: 'Leaf', Ben: 'Sand', Chie: 'Sand' }).map(([name, team]) => ({
    ...{ name, team, rank: 'X', points: { hp: 8, cp: 8 } },
    ...changes[name],
  }));
}

export function battle(rounds: TestRound[], script: Partial<TestScript> = {}) {
  return play(shinobiWay, { fighters: fighters(), ...script, rounds });
}

export const round = (only: TestRound, script?: Partial<TestScript>) => battle([only], script)[0]!;

export type Round = ReturnType<typeof round>;

export const HITS = { attack: 15, defence: 5 };
export const MISSES = { attack: 5, defence: 15 };
export const CRITS = { attack: 20, defence: 5 };
export const UNNOTICED = { caster: 15, victim: 5 };
export const NOTICED = { caster: 5, victim: 15 };

/** The round in which Aya puts Ben under a genjutsu. */
export const cast = (jutsu: string): TestRound => ({
  orders: { Aya: `${jutsu} on Ben` },
  dice: { 'Aya/1': HITS },
});

/** A later round, in which Ben notices nothing. */
export const unaware = (later: TestRound = {}): TestRound => ({
  ...later,
  dice: { 'Ben/awareness': UNNOTICED, ...later.dice },
});

export const bodyOf = ({ state }: Round, name: string) => state.bodies.find(({ id }) => id === `@${name}`)!;
export const heldBy = (played: Round, name: string) => bodyOf(played, name).genjutsu.map((held) => held.name);

/** The first line of a post that holds `part`. */
export const lineWith = (text: string, part: string) => text.split('\n').find((line) => line.includes(part));

/** A fighter's row of the standings. */
export const rowOf = (text: string, name: string) =>
  text.split('\n').findLast((line) => line.startsWith(name) && line.includes('HP '));

export const genjutsu = (name: string, rank: string, more: object) => ({
  ...{ kind: 'jutsu', discipline: 'genjutsu', rounds: 3 },
  ...{ name, rank, ...more },
});
