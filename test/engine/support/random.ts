import { draw } from '../../../src/engine/core/draw.ts';

export interface Random {
  /** From `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(percent: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** Each item with that chance. */
  some<Item>(items: readonly Item[], percent: number): Item[];
  list<Item>(min: number, max: number, make: (index: number) => Item): Item[];
}

export function seededRandom(seed: string): Random {
  let draws = 0;
  const int = (min: number, max: number) => min - 1 + draw(seed, 'random', draws++, max - min + 1);
  const chance = (percent: number) => int(1, 100) <= percent;
  return {
    int,
    chance,
    pick(items) {
      if (items.length === 0) throw new Error('There is nothing to pick from.');
      return items[int(0, items.length - 1)]!;
    },
    some: (items, percent) => items.filter(() => chance(percent)),
    list: (min, max, make) => Array.from({ length: int(min, max) }, (_, index) => make(index)),
  };
}
