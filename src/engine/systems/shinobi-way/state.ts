import type { Audience, FighterId, Reader } from '../../core/audience.ts';
import type { Openings } from '../../core/openings.ts';
import type { Verdict } from '../../core/system.ts';
import type { Status } from './schemas/entries.ts';
import type { Rulebook } from './schemas/rulebook.ts';
import type { PoolId, Rank, Sense } from './schemas/terms.ts';

/** A fighter's id, or their id followed by "/" and the name of a puppet, clone or summon. */
export type BodyId = string;

/** Something that makes some readers' posts differ from the truth: an illusion, or someone's stealth. */
export interface Veil {
  id: string;
  kind: 'illusion' | 'stealth';
  /** An illusion's victim, or whoever is hiding. */
  fighter: FighterId;
}

export interface HeldStatus {
  readonly name: string;
  /** For a status that is in no catalog. */
  readonly invented?: Status;
  readonly amount: number;
  readonly rank: Rank;
  readonly from: BodyId | null;
  readonly since: { round: number; tick: number };
  /** It ends after this round. */
  readonly until: number | null;
  readonly untilTick?: number;
  readonly audience: Audience;
  /** The lasting genjutsu that it is part of. */
  readonly partOf?: string;
  /** It landed behind these veils, so their dupes do not know of it while they last. */
  readonly veils?: readonly string[];
}

export interface HeldGenjutsu {
  readonly id: string;
  readonly name: string;
  readonly caster: FighterId;
  readonly sense: Sense;
  readonly rank: Rank;
  readonly until: number;
  readonly aware: boolean;
}

export interface Gear {
  readonly name: string;
  readonly place: 'equipped' | 'carried' | 'concealed' | 'dropped';
  /** A bag's contents. */
  readonly holds?: { item: string; count: number };
}

export interface Barrier {
  readonly name: string;
  readonly hp: number;
  readonly until: number;
  readonly veils?: readonly string[];
}

/** "away" is not yet in the battle; for a puppet, put away; for a pet, off with its owner. "gone" is a clone or summon that has left. */
export type Presence = 'in' | 'away' | 'ko' | 'fled' | 'surrendered' | 'gone';

/** Anything that can act or be hit. Its lists are replaced, never changed, so a shallow copy is a safe copy. */
export interface Body {
  readonly id: BodyId;
  readonly owner: FighterId;
  readonly kind: 'fighter' | 'puppet' | 'solid-clone' | 'illusory-clone' | 'summon';
  /** A puppet's or summon's catalog entry, or a clone's number. */
  readonly label: string;
  presence: Presence;
  /** The first round in which it may act. Null for a fighter whom nobody has called. */
  actsFrom: number | null;
  /** A clone or summon leaves after this round. */
  until: number | null;
  hp: number;
  cp: number;
  sp: number;
  exhausted: boolean;
  statuses: readonly HeldStatus[];
  genjutsu: readonly HeldGenjutsu[];
  barriers: readonly Barrier[];
  cooldowns: readonly { name: string; readyIn: number }[];
  gear: readonly Gear[];
  /** The sheet's gear lists as they were last read, to tell when the moderator has corrected them. */
  gearOnSheet: string;
  coat: { poison: string; amount?: number; rounds?: number; rank: Rank; hits: number } | null;
  flight: { flees: number; hpLost: number } | null;
  stealth: { veil: string; lastSeenWith: readonly string[] } | null;
  /** The teams that know this fighter from their clones. */
  markedBy: readonly string[];
  /** Set once a fighter who fled turns back, which is no first arrival. */
  hasReturned?: true;
}

export interface Call {
  readonly id: string;
  readonly by: 'headset' | 'flare';
  readonly caller: FighterId;
  readonly round: number;
  readonly places: number;
}

/** How far one reader's idea of a pool is from the truth, and which veils made it so. */
export interface Misbelief {
  readonly who: BodyId;
  readonly pool: PoolId;
  readonly by: number;
  readonly veils: readonly string[];
}

export interface State {
  /** In order of id, so the order in which fighters were entered cannot matter. */
  bodies: Body[];
  calls: readonly Call[];
  veils: readonly Veil[];
  misbeliefs: Readonly<Record<Reader, readonly Misbelief[]>>;
  verdict: Verdict | null;
  openings?: Openings;
}

export const partId = (owner: FighterId, label: string): BodyId => `${owner}/${label}`;

/** "clone 1" and so on, as many as a fighter may have. */
export function cloneLabels({ houseRules }: Rulebook): string[] {
  return Array.from({ length: houseRules.clones.most }, (_, index) => `clone ${index + 1}`);
}

export const isUncalled = ({ presence, actsFrom }: Body): boolean => presence === 'away' && actsFrom === null;

export const isYetToArrive = ({ presence, hasReturned }: Body): boolean =>
  presence === 'away' && !hasReturned;

/** How far one pool seems to be from the truth. */
export function misbeliefOn(misbeliefs: readonly Misbelief[] | undefined, who: BodyId, pool: PoolId): number {
  return misbeliefs?.find((one) => one.who === who && one.pool === pool)?.by ?? 0;
}
