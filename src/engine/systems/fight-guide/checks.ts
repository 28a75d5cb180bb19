import { findKind } from '../../core/catalog.ts';
import { signed } from '../../core/exact.ts';
import { listOf } from '../../core/names.ts';
import { Refusal, type Problem } from '../../core/refusal.ts';
import type { Figure, Library } from '../../core/system.ts';
import { baseDamage } from './damage.ts';
import { POOL_NAMES, POOLS, STAT_NAMES, STATS, type Entry, type Form, type Jutsu } from './entry.ts';
import type { FightGuide } from './fight.ts';
import { costOf, costText } from './jutsu.ts';
import type { Rulebook } from './rulebook.ts';
import type { Sheet } from './sheet.ts';
import { fullPool } from './stats.ts';

const error = (path: Problem['path'], message: string): Problem => ({ severity: 'error', path, message });
const warning = (path: Problem['path'], message: string): Problem => ({ severity: 'warning', path, message });

export function checkSheet(
  sheet: Sheet,
  { rulebook, catalog }: Library<FightGuide>,
): { problems: Problem[]; figures: Figure[] } {
  const missing = (path: string[], names: readonly string[] = [], ...kinds: Entry['kind'][]): Problem[] =>
    names.flatMap((name, index) =>
      kinds.some((kind) => findKind(catalog, kind, name))
        ? []
        : error([...path, index], `The catalog has no ${listOf(kinds, 'or')} called "${name}".`),
    );
  const problems = [
    ...missing(['inventory'], sheet.inventory, 'weapon'),
    ...missing(['known'], sheet.known, 'jutsu', 'form'),
    ...missing(['start', 'forms'], sheet.start?.forms, 'form'),
  ];
  if ((sheet.start?.blocks ?? 0) > rulebook.blockLimit) {
    problems.push(error(['start', 'blocks'], `A fighter has ${rulebook.blockLimit} blocks.`));
  }
  try {
    const figures = POOLS.map((pool): Figure => {
      const full = fullPool(sheet, pool, rulebook);
      if ((sheet.start?.[pool] ?? 0) > full) {
        problems.push(error(['start', pool], `This is more than the full pool of ${full}.`));
      }
      return { label: `${POOL_NAMES[pool]} pool`, text: String(full) };
    });
    return { problems, figures };
  } catch (fault) {
    if (!(fault instanceof Refusal)) throw fault;
    return { problems: [...problems, error(['stats', 'stamina'], fault.message)], figures: [] };
  }
}

/** The phase in which each of these fields does anything. */
const PHASE_OF = {
  damage: 'attack',
  area: 'attack',
  chargeBonus: 'attack',
  taken: 'defence',
  restores: 'passive',
} as const;

export function checkEntry(entry: Entry, { rulebook, catalog }: Library<FightGuide>): Problem[] {
  if (entry.kind !== 'jutsu') return [];
  const problems: Problem[] = [];
  if (entry.grants !== undefined && !findKind(catalog, 'form', entry.grants)) {
    problems.push(error(['grants'], `The catalog has no form called "${entry.grants}".`));
  }
  for (const field of Object.keys(PHASE_OF) as (keyof typeof PHASE_OF)[]) {
    if (entry[field] && entry.phase !== PHASE_OF[field]) {
      problems.push(error([field], `This works only in a jutsu whose phase is ${PHASE_OF[field]}.`));
    }
  }
  const points = rulebook.jutsuPoints[entry.rank];
  for (const field of ['cost', 'damage'] as const) {
    if (entry[field] !== undefined && entry[field] !== points) {
      problems.push(warning([field], `The table gives ${points} for ${entry.rank} rank.`));
    }
  }
  return problems;
}

function jutsuReading(jutsu: Jutsu, rulebook: Rulebook): string[] {
  const gains = POOLS.flatMap((pool) =>
    jutsu.restores?.[pool] ? `${jutsu.restores[pool]} ${POOL_NAMES[pool]}` : [],
  );
  const main = {
    attack: `Takes ${baseDamage(jutsu, rulebook)} HP plus the user's prowess from ${jutsu.area ? 'every enemy' : 'one target'}, and more from a lower rank.`,
    defence: jutsu.taken
      ? `Answers an attack: the user takes ${jutsu.taken} of its damage.`
      : 'Answers an attack: the moderator is asked how much gets through.',
    passive: gains.length > 0 ? `Restores ${listOf(gains)}.` : 'Is used in the passive phase.',
  }[jutsu.phase];
  return [
    main,
    jutsu.chargeBonus ? `Charged, it deals ${jutsu.chargeBonus} more.` : '',
    jutsu.grants ? `Puts its target under ${jutsu.grants}.` : '',
    jutsu.effect ? `The moderator is asked about this: ${jutsu.effect}` : '',
    `Costs ${costText(costOf(jutsu, rulebook))}.`,
  ];
}

function formChanges({ boosts, jutsuDamage, jutsuPercent }: Form): string[] {
  return [
    ...STATS.flatMap((stat) => (boosts[stat] ? `${signed(boosts[stat])} ${STAT_NAMES[stat]}` : [])),
    ...(jutsuDamage ? [`${signed(jutsuDamage)} jutsu damage`] : []),
    ...(jutsuPercent ? [`${signed(jutsuPercent)}% jutsu damage`] : []),
  ];
}

export function describeEntry(
  entry: Entry,
  { rulebook }: Library<FightGuide>,
): { brief: string; reading: string } {
  switch (entry.kind) {
    case 'jutsu': {
      const does = {
        attack: `${baseDamage(entry, rulebook)} dmg`,
        defence: entry.taken ? `takes ${entry.taken}` : 'defence',
        passive: 'passive',
      }[entry.phase];
      return {
        brief: `${does} · ${costText(costOf(entry, rulebook))}`,
        reading: jutsuReading(entry, rulebook).filter(Boolean).join(' '),
      };
    }
    case 'weapon': {
      const extras = entry.blows.map((blow) => `${rulebook.weaponExtra[blow]} HP with a ${blow}`);
      return {
        brief: entry.blows.join(', '),
        reading: `Takes the user's Force from Stamina, and also ${listOf(extras, 'or')}.`,
      };
    }
    case 'form': {
      const changes = formChanges(entry);
      const lasts = entry.posts ? `for ${entry.posts} of its bearer's posts` : 'until it is dropped';
      const cost = entry.cost ? ` Entering it costs ${entry.cost} Chakra.` : '';
      return {
        brief: changes[0] ?? 'form',
        reading: `${changes.length > 0 ? `Gives ${listOf(changes)}` : 'Changes no number'} ${lasts}.${cost}`,
      };
    }
  }
}
