import type { FighterId } from '../../core/audience.ts';
import { fighterCalled } from '../../core/fighters.ts';
import { compareText } from '../../core/names.ts';
import type { Library, Situation } from '../../core/system.ts';
import type { Sheet } from './schemas/sheet.ts';
import type { PoolName } from './schemas/terms.ts';
import type { Ap } from './shapes.ts';
import { copyOf, type Condition, type State } from './state.ts';

/** A fighter's sheet and condition together. */
export interface Ninja {
  id: FighterId;
  name: string;
  team: string;
  sheet: Sheet;
  now: Condition;
}

/** A battle with its own copy of the state, which the rules change in place. */
export interface Scene extends Library<Ap> {
  round: number;
  state: State;
  /** By id, so that the order in which fighters were entered decides nothing. */
  ninja: Ninja[];
}

export function sceneOf({ rulebook, catalog, round, fighters, state: given }: Situation<Ap>): Scene {
  const state = copyOf(given);
  const ninja = fighters
    .flatMap(({ id, sheet }) => {
      const now = state.fighters[id];
      return now ? [{ id, name: sheet.name, team: sheet.team, sheet, now }] : [];
    })
    .sort((a, b) => compareText(a.id, b.id));
  return { rulebook, catalog, round, state, ninja };
}

/** By id, or by the name that a script or a sheet gives. */
export function findNinja({ ninja }: Scene, who: string | null): Ninja | undefined {
  return who === null ? undefined : fighterCalled(ninja, who);
}

export function nameIn(scene: Scene, who: string): string {
  return findNinja(scene, who)?.name ?? who.replace(/^@/, '');
}

export const isIn = ({ now }: Ninja): boolean => now.out === null;

export function enemiesOf(scene: Scene, { team }: Ninja): Ninja[] {
  return scene.ninja.filter((other) => other.team !== team && isIn(other));
}

export function fullPool(sheet: Sheet, pool: PoolName): number {
  return { HP: sheet.hp, MHP: sheet.mhp, CP: sheet.cp }[pool];
}

/** The most that a pool can recover to. */
export function ceilingOf({ sheet, now }: Ninja, pool: PoolName): number {
  return Math.max(0, fullPool(sheet, pool) - now.lasting[pool]);
}

export function lastingOnSheet({ now: { lasting } }: Ninja): Sheet['lasting'] {
  return { constitutional: lasting.HP, psyche: lasting.MHP, chakraSystem: lasting.CP };
}
