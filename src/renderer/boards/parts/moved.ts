/** The list with one item moved to the place `to`, or null when that is no move. */
export function moved<Item>(items: readonly Item[], from: number, to: number): Item[] | null {
  if (from === to || from >= items.length || to < 0 || to >= items.length) return null;
  return items.toSpliced(from, 1).toSpliced(to, 0, ...items.slice(from, from + 1));
}
