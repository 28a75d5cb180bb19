import { findKind } from '../../core/catalog.ts';
import { signed } from '../../core/exact.ts';
import { Refusal, type Problem } from '../../core/refusal.ts';
import type { Figure, Library } from '../../core/system.ts';
import { defenceAgainst } from './contest.ts';
import { effectsOf } from './effects.ts';
import { baseDamage, isHostile, type Effect, type Entry, type Jutsu } from './entry.ts';
import { POOL_NAMES, POOLS } from './pools.ts';
import {
  attackBonus,
  attackTurns,
  dodgeRating,
  initiativeBonus,
  minus,
  profileOf,
  saveBonus,
} from './ratings.ts';
import { unmetRequirements } from './requirements.ts';
import type { Classic } from './shapes.ts';
import type { Sheet } from './sheet.ts';
import { fullPool } from './state.ts';

type Path = Problem['path'];

const error = (path: Path, message: string): Problem => ({ severity: 'error', path, message });
const warning = (path: Path, message: string): Problem => ({ severity: 'warning', path, message });

function unknown(
  { catalog }: Library<Classic>,
  kind: Entry['kind'],
  name: string | undefined,
  path: Path,
): Problem[] {
  return name === undefined || findKind(catalog, kind, name)
    ? []
    : [error(path, `The catalog has no ${kind} called "${name}".`)];
}

function figuresOf(sheet: Sheet, { rulebook }: Library<Classic>): Figure[] {
  const profile = profileOf(sheet, rulebook);
  return [
    { label: 'Attack turns', text: String(attackTurns(profile)) },
    { label: 'Initiative', text: signed(initiativeBonus(profile).value) },
    { label: 'Melee', text: signed(attackBonus(profile, 'Weapon', 'melee', 1).value) },
    { label: 'Ranged', text: signed(attackBonus(profile, 'Weapon', 'ranged', 1).value) },
    { label: 'Dodge', text: minus(dodgeRating(profile).value) },
    { label: 'Reflex', text: signed(saveBonus(profile, 'Reflex').value) },
    { label: 'Will', text: signed(saveBonus(profile, 'Will').value) },
  ];
}

export function checkSheet(
  sheet: Sheet,
  library: Library<Classic>,
): { problems: Problem[]; figures: Figure[] } {
  const problems = [
    ...(sheet.weapons ?? []).flatMap((name, at) => unknown(library, 'weapon', name, ['weapons', at])),
    ...(sheet.jutsu ?? []).flatMap((name, at) => {
      const jutsu = findKind(library.catalog, 'jutsu', name);
      const unmet = jutsu && unmetRequirements(jutsu, sheet);
      return unmet ? [warning(['jutsu', at], unmet)] : unknown(library, 'jutsu', name, ['jutsu', at]);
    }),
    ...(sheet.start?.statuses ?? []).flatMap(({ status }, at) =>
      unknown(library, 'status', status, ['start', 'statuses', at, 'status']),
    ),
    ...POOLS.flatMap((pool) => {
      const full = fullPool(sheet, pool, library.rulebook);
      const over = (sheet.start?.[pool] ?? 0) > full;
      return over ? [warning(['start', pool], `This is above the full ${full} ${POOL_NAMES[pool]}.`)] : [];
    }),
  ];
  try {
    return { problems, figures: figuresOf(sheet, library) };
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    return { problems: [...problems, error([], failure.message)], figures: [] };
  }
}

function effectFaults(
  effects: readonly Effect[] | undefined,
  field: string,
  library: Library<Classic>,
): Problem[] {
  return (effects ?? []).flatMap((effect, at) => [
    ...('apply' in effect ? unknown(library, 'status', effect.apply, [field, at, 'apply']) : []),
    ...('cure' in effect ? unknown(library, 'status', effect.cure, [field, at, 'cure']) : []),
  ]);
}

function jutsuFaults(jutsu: Jutsu, library: Library<Classic>): Problem[] {
  const { by } = defenceAgainst(jutsu);
  const byElement = effectsOf(jutsu, library.rulebook).slice(jutsu.effects?.length ?? 0);
  return [
    ...byElement.flatMap((effect) =>
      'apply' in effect ? unknown(library, 'status', effect.apply, ['element']) : [],
    ),
    ...(by === 'nothing' && isHostile(jutsu)
      ? [warning(['dc'], 'With no DC there is no save, so it always connects.')]
      : []),
    ...(by !== 'save' && jutsu.dc !== undefined
      ? [warning(['dc'], 'Only ninjutsu and genjutsu aimed at enemies meet a save, so this DC is not used.')]
      : []),
    ...(baseDamage(jutsu) && !isHostile(jutsu)
      ? [warning(['target'], 'It deals damage, but not to an enemy.')]
      : []),
  ];
}

export function checkEntry(entry: Entry, library: Library<Classic>): Problem[] {
  if (entry.kind === 'status') {
    return [
      ...unknown(library, 'status', entry.countsAs, ['countsAs']),
      ...unknown(library, 'status', entry.replaces, ['replaces']),
    ];
  }
  const range = baseDamage(entry);
  return [
    ...(range && range.min > range.max ? [error(['maxDamage'], 'This is below the least damage.')] : []),
    ...effectFaults(entry.effects, 'effects', library),
    ...(entry.kind === 'weapon' ? effectFaults(entry.onCritical, 'onCritical', library) : []),
    ...(entry.kind === 'jutsu' ? jutsuFaults(entry, library) : []),
  ];
}
