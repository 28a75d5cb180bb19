import type { Combatant } from '../round/field.ts';
import type { Cover } from '../round/record.ts';
import type { Result } from '../round/slot.ts';
import type { Jutsu } from '../schemas/entries.ts';
import type { Place } from '../schemas/terms.ts';
import type { BlowOutcome, Happening, Term } from '../telling/happening.ts';
import { causeOf, type Cause } from './cause.ts';

/** One attack as it meets one target. An area attack is several meetings that share an attack die. */
export interface Meeting {
  kind: 'action' | 'counter' | 'conditional';
  jutsu: Jutsu;
  /** `user` attacks and `target` defends. */
  cause: Cause;
  place: Place | undefined;
  fromStealth: boolean;
  toHit: Term[];
  result: Result;
  outcomes: BlowOutcome[];
  /** A defender answers an attack with one conditional at most. */
  answered: boolean;
}

export interface Aimed
  extends
    Pick<Meeting, 'kind' | 'jutsu' | 'result'>,
    Partial<Pick<Meeting, 'place' | 'fromStealth' | 'toHit'>> {
  attacker: Combatant;
  target: Combatant;
  happening: Happening;
  dice: Omit<Cause['dice'], 'rolled'>;
}

export function meetingOf(cover: Cover, { attacker, target, happening, dice, ...aimed }: Aimed): Meeting {
  const { name, rank } = aimed.jutsu;
  const cause = causeOf(cover, {
    name,
    rank,
    user: attacker,
    target,
    happening,
    dice: { ...dice, rolled: 0 },
    notes: aimed.result.notes,
  });
  return { place: undefined, fromStealth: false, toHit: [], ...aimed, cause, outcomes: [], answered: false };
}

export const hasLanded = (outcome: BlowOutcome): boolean => outcome === 'hit' || outcome === 'crit';
