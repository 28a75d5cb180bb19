import type { FighterId } from '../../core/audience.ts';
import type { Openings } from '../../core/openings.ts';
import type { Verdict } from '../../core/system.ts';
import type { Effect } from './schemas/entry.ts';
import type { Band, Edge, Out, PoolName } from './schemas/terms.ts';

export interface Harm {
  amount: number;
  /** The part of `amount` that also lowers the pool's ceiling. */
  lasting: number;
}

/** An attack that has connected and waits for its target's turn. It is fixed when it connects. */
export interface Hit extends Harm {
  from: FighterId;
  entry: string;
  /** What a parry or comeback must meet. */
  total: number;
  critical: boolean;
  answer: 'parry' | 'comeback' | 'none';
  answerModifier: number;
  edge: Edge | null;
  pool: PoolName;
  isMindGame: boolean;
  lethal: boolean;
  effects: Effect[];
  /** What it has cost already, where the rulebook has hits land at once. */
  taken: Harm | null;
}

export interface HeldStatus {
  name: string;
  /** The holder's turns still to come, or null until it is removed. */
  turns: number | null;
  from: FighterId | null;
  /** The round it was gained in, which never counts as one of its turns. */
  since: number;
}

export interface Condition {
  pools: Record<PoolName, number>;
  lasting: Record<PoolName, number>;
  /** The part of `lasting` that the sheet brought from earlier fights. */
  carried: Record<PoolName, number>;
  ap: number;
  initiative: number | null;
  /** Has had a turn in this pass through the initiative order. */
  acted: boolean;
  drawn: string | null;
  statuses: HeldStatus[];
  hits: Hit[];
  /** Both of a pair hold the same band. No key means long. */
  ranges: Record<FighterId, Band>;
  /** How far this fighter has got round the cover of others in their melee. */
  flanks: Record<FighterId, 'around cover' | 'behind target'>;
  /** The covering fighter, or "terrain". */
  cover: string | null;
  out: Out | null;
}

export interface State {
  /** False until initiative is settled. */
  begun: boolean;
  turn: number;
  fighters: Record<FighterId, Condition>;
  called: Verdict | null;
  openings: Openings;
}

export const TERRAIN = 'terrain';

export function copyOf(state: State): State {
  const fighters: State['fighters'] = {};
  for (const [id, old] of Object.entries(state.fighters)) {
    fighters[id] = {
      ...old,
      pools: { ...old.pools },
      lasting: { ...old.lasting },
      statuses: [...old.statuses],
      hits: [...old.hits],
      ranges: { ...old.ranges },
      flanks: { ...old.flanks },
    };
  }
  return { ...state, fighters };
}
