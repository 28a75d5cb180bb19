import type { Audience, FighterId } from './audience.ts';
import type { Line } from './line.ts';
import type { WorkingLine } from './working.ts';

export interface PoolChange {
  /** The id of a standing. */
  who: string;
  pool: string;
  by: number;
}

/**
 * Something that happened, as its audience may know it. One action often makes several events: what
 * everyone sees, and what only its user does.
 */
export interface BattleEvent {
  /** The id of the report this belongs to, such as "@Joe/2". */
  about: string;
  audience: Audience;
  /** Empty when the event shows only in a ledger. */
  line: Line;
  /** A reader sees a change only if they may see both the event and the pool. */
  changes: PoolChange[];
  /** Safe for the audience to read. The moderator's full working is in the report. */
  working: WorkingLine[];
}

export interface Pool {
  /** As it is printed: "HP". */
  pool: string;
  start: number;
  end: number;
  max: number;
  audience: Audience;
}

export interface Tag {
  kind: 'status' | 'equipment';
  text: string;
  /** For the board, where there is room for a word or two. */
  brief?: string;
  audience: Audience;
}

/** How a fighter, or something they control, stands. The first pool is the one that knocks them out. */
export interface Standing {
  id: string;
  owner: FighterId;
  name: string;
  team: string;
  audience: Audience;
  /** "KO", "Fled" and the like. */
  out: string | null;
  pools: Pool[];
  tags: Tag[];
}

/** A round as someone knows it. Each pool's start and changes add up to its end, or to less where it stops at 0. */
export interface Account {
  events: BattleEvent[];
  standings: Standing[];
}
