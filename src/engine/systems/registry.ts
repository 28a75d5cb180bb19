/// <reference types="vite/types/importMeta.d.ts" />
import { fold, listOf } from '../core/names.ts';
import { Refusal } from '../core/refusal.ts';
import type { System } from '../core/system.ts';

export const SYSTEMS: readonly System[] = Object.values(
  import.meta.glob<Record<string, System>>('./*/system.ts', { eager: true }),
)
  .flatMap((folder) => Object.values(folder))
  .sort((a, b) => Number(b.id === 'shinobi-way') - Number(a.id === 'shinobi-way'));

export function systemById(id: string): System {
  const system = SYSTEMS.find((known) => known.id === fold(id));
  if (system) return system;
  const ids = SYSTEMS.map((known) => known.id);
  throw new Refusal(`There is no system called "${id}". Use ${listOf(ids, 'or')}.`);
}
