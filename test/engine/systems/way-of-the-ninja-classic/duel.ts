import { wayOfTheNinjaClassic } from '../../../../src/engine/systems/way-of-the-ninja-classic/system.ts';
import { play, type TestRound } from '../../support/play.ts';

export const system = wayOfTheNinjaClassic;

const POOLS = { hp: 200, mhp: 200, cp: 200 };

/** Melee +25, ranged +28, Dodge 30, Reflex +14, Will +12. His Grand Fireball has DC 20 and deals 47–68. */
export const RYU = {
  name: 'Ryu',
  team: 'Leaf',
  level: 20,
  ...POOLS,
  scores: { strength: 12, dexterity: 18, wisdom: 14, chakra: 22 },
  skills: { weapon: 20, ninjutsu: 15, chakraControl: 18 },
  armor: 4,
  affinities: ['Fire'],
};

/** Melee +20, ranged +27, Dodge 36, Reflex +17, Will +17. His Waking Nightmare has DC 20 and deals 45–70. */
export const BOSE = {
  name: 'Bose',
  team: 'Sound',
  level: 20,
  ...POOLS,
  scores: { dexterity: 24, wisdom: 24 },
  skills: { genjutsu: 20 },
  armor: 2,
};

interface Changes {
  ryu?: Record<string, unknown>;
  bose?: Record<string, unknown>;
  others?: object[];
  rules?: object;
  catalog?: object[];
}

/** Ryu against Bose, with Ryu first unless a sheet's `start` says otherwise. */
export function duel(rounds: TestRound[], { ryu = {}, bose = {}, others = [], ...rest }: Changes = {}) {
  const sheet = (base: object, changes: Record<string, unknown>, initiative: number) => ({
    ...base,
    ...changes,
    start: { initiative, ...(changes.start as object) },
  });
  return play(system, { ...rest, fighters: [sheet(RYU, ryu, 20), sheet(BOSE, bose, 10), ...others], rounds });
}

export const oneTurn = (round: TestRound, changes?: Changes) => duel([round], changes)[0]!;

type Turn = ReturnType<typeof oneTurn>;

export const outcomes = ({ record }: Turn) =>
  record.actions.map((row) => (row as { outcome: string }).outcome);
export const warnings = (turn: Turn) => turn.warnings.map(({ text }) => text);
export const ranges = ({ board }: Turn) => board.draws.map(({ min, max }) => [min, max]);
export const lane = ({ board }: Pick<Turn, 'board'>, name: string) =>
  board.lanes.find((one) => one.name === name)!;
export const withStatuses = (...statuses: (string | object)[]) => ({
  start: { statuses: statuses.map((status) => (typeof status === 'string' ? { status } : status)) },
});

/** Ryu's Grand Fireball, failing to be dodged. */
export const FIREBALL = { orders: { Ryu: 'Grand Fireball' }, dice: { 'Ryu/1': { save: 1 } } };
export const ROLL_INITIATIVE = { start: { initiative: undefined } };
