import type { Library, Trial } from '../../../core/system.ts';
import { aimOf, cancels } from '../jutsu.ts';
import { allEffects } from '../schemas/effects.ts';
import type { Entry, Jutsu } from '../schemas/entries.ts';
import type { Sheet } from '../schemas/sheet.ts';
import type { ShinobiWay } from '../shapes.ts';

type Given = Library<ShinobiWay>;

const STRIKES = { Tester: 'Basic Strike on Dummy', Dummy: 'Basic Strike on Tester' };
const MOST_ROUNDS = 6;

function trial(
  { rulebook }: Given,
  tester: Partial<Sheet>,
  orders: Record<string, string>,
  rounds = 1,
): Trial {
  const points = { hp: Math.min(rulebook.stats.mostInOne, rulebook.stats.mostInAll, 10) };
  return {
    fighters: [
      { name: 'Tester', team: 'Testers', rank: 'X', points, ...tester },
      { name: 'Dummy', team: 'Dummies', rank: 'X', points },
    ],
    rounds: Array.from({ length: Math.min(rounds, MOST_ROUNDS) }, (_, index) => ({
      orders: index === 0 ? orders : {},
    })),
  };
}

function jutsuTrial(jutsu: Jutsu, library: Given): Trial | null {
  const { catalog } = library;
  if (cancels(jutsu, 'attack'))
    return trial(
      library,
      {},
      { Tester: `If targeted by any attack, use ${jutsu.name}`, Dummy: STRIKES.Dummy },
    );
  const needs =
    jutsu.discipline === 'puppet'
      ? 'puppet'
      : jutsu.discipline === 'taijutsu' && !jutsu.unarmed
        ? 'weapon'
        : null;
  const gear = needs && catalog.all().find(({ kind }) => kind === needs);
  if (needs && !gear) return null;
  const lengths = allEffects(jutsu.effects).map((effect) => ('rounds' in effect ? (effect.rounds ?? 1) : 1));
  const order = aimOf(jutsu, catalog) === 'enemy' ? `${jutsu.name} on Dummy` : jutsu.name;
  return trial(
    library,
    { equipped: gear ? [gear.name] : [] },
    { Tester: order },
    Math.max(1, jutsu.rounds ?? 1, ...lengths),
  );
}

export function trialOf(entry: Entry, library: Given): Trial | null {
  switch (entry.kind) {
    case 'jutsu':
      return jutsuTrial(entry, library);
    case 'weapon':
    case 'armor':
      return trial(library, { equipped: [entry.name] }, STRIKES);
    case 'ability':
      return trial(library, { abilities: [entry.name] }, STRIKES);
    case 'status':
      return trial(library, { start: { statuses: [{ name: entry.name }] } }, STRIKES, entry.rounds ?? 2);
    case 'item': {
      const order =
        aimOf(entry, library.catalog) === 'enemy' ? `Use ${entry.name} on Dummy` : `Use ${entry.name}`;
      return trial(library, { equipped: [entry.name] }, entry.effects?.length ? { Tester: order } : STRIKES);
    }
    case 'puppet':
    case 'summon':
      return null;
  }
}
