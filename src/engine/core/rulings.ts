import type { Audience } from './audience.ts';
import type { BattleEvent } from './events.ts';
import { strong } from './line.ts';

/** The moderator's last word, in a system's own terms, with the reason they gave. */
export interface Ruled<Ruling> {
  ruling: Ruling;
  reason: string;
}

export type RulingField = { name: string; label: string; hint?: string; optional?: boolean } & (
  | { type: 'number'; initial?: number }
  | { type: 'text'; initial?: string }
  | { type: 'tick-box' }
  | { type: 'choice'; options: { value: string; label: string }[] }
  | { type: 'entry'; entryKinds: string[] }
);

/** A ruling the screen can offer. The filled fields are added to `fixed`, and that is the ruling. */
export interface RulingOffer {
  label: string;
  fixed: Record<string, unknown>;
  fields: RulingField[];
}

/** The round cannot be posted until the moderator has answered. */
export interface Question {
  about: string;
  text: string;
  offers: RulingOffer[];
}

/** A ruling is told to those who can see what it touches. */
export function disclosure(about: string, audience: Audience, what: string, reason: string): BattleEvent {
  const why = reason === '' ? '' : ` Reason: ${reason}`;
  return { about, audience, line: [strong('Ruling:'), ` ${what}.${why}`], changes: [], working: [] };
}
