import type { FighterId } from '../core/audience.ts';
import { createCatalog, type CatalogItem } from '../core/catalog.ts';
import type { DieRuling } from '../core/dice.ts';
import type { Answers, ReadPart } from '../core/reading.ts';
import { perObject } from '../core/remember.ts';
import type { Ruled } from '../core/rulings.ts';
import type { Fighter, Round, Situation } from '../core/system.ts';
import { systemById } from '../systems/registry.ts';

/** Raise this when the same inputs and dice can give another result. Sealed rounds record it. */
export const ENGINE_VERSION = 1;

/** The battle's own copies. Editing the library does not touch them. */
export interface Pins {
  rulebook: object;
  entries: CatalogItem[];
  fighters: Fighter[];
}

/** What one player sent for one round, and what became of it. */
export interface Submission {
  message: string;
  /** The messages that this one replaced, oldest first. */
  earlier: string[];
  answers: Answers;
  parts: ReadPart[];
  orders: object;
  /** The moderator has changed the orders since the message was read. */
  edited: boolean;
  /** The fighter does nothing this round, whatever was sent. */
  idle: boolean;
}

export interface RoundInput {
  submissions: Record<FighterId, Submission>;
  typedDice: Record<string, number>;
  dieRulings: DieRuling[];
  rulings: Ruled<object>[];
  publicWord: string;
  narration: string;
  rolled: boolean;
}

/** A battle at its open round. Sealed rounds are kept apart from it, so it does not grow as the battle goes on. */
export interface Battle {
  system: string;
  title: string;
  threadUrl: string;
  seed: string;
  pins: Pins;
  firstRound: number;
  round: number;
  /** As the last sealed round left it. Null until then, when the sheets alone say how things stand. */
  state: object | null;
  lastOrders: Record<FighterId, object>;
  input: RoundInput;
}

export const EMPTY_INPUT: RoundInput = {
  submissions: {},
  typedDice: {},
  dieRulings: [],
  rulings: [],
  publicWord: '',
  narration: '',
  rolled: false,
};

const catalogOf = perObject((pinned: Pins['entries']) => createCatalog(pinned.map(({ entry }) => entry)));

export function situationOf({ system, pins, round, state }: Battle): Situation {
  const { rulebook, fighters, entries } = pins;
  const setup = { rulebook, fighters, catalog: catalogOf(entries) };
  return { ...setup, round, state: systemById(system).muster(state, setup, round) };
}

export function ordersOf({ submissions }: RoundInput): Record<FighterId, object> {
  const acting = Object.entries(submissions).filter(([, { idle }]) => !idle);
  return Object.fromEntries(acting.map(([fighter, { orders }]) => [fighter, orders]));
}

export function roundOf(battle: Battle): Round {
  return { ...situationOf(battle), orders: ordersOf(battle.input), rulings: battle.input.rulings };
}

export function nameOf({ pins }: Battle, fighter: FighterId): string {
  return pins.fighters.find(({ id }) => id === fighter)?.sheet.name ?? fighter.slice(1);
}
