/** Long work that can be put down at each `yield`, which gives the share of it that is done. */
export type Slices<Result> = Generator<number, Result>;

/** All of it in one go. */
export function finished<Result>(slices: Slices<Result>): Result {
  for (;;) {
    const step = slices.next();
    if (step.done) return step.value;
  }
}

/** `slices` as the part of a longer work that takes it from one share to another. */
export function* stage<Result>(from: number, to: number, slices: Slices<Result>): Slices<Result> {
  for (;;) {
    const step = slices.next();
    if (step.done) return step.value;
    yield from + (to - from) * step.value;
  }
}

/** Like `map`, and can be put down after each item. */
export function* each<Item, Result>(
  items: readonly Item[],
  work: (item: Item, index: number) => Result,
): Slices<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(work(item, results.length));
    yield results.length / items.length;
  }
  return results;
}
