/** In pixels. */
const PER_TICK = 3.4;
const NARROWEST_ACTION = 108;

/** In ticks. */
const SHORTEST_ROUND = 60;
const MARK_STEPS = [20, 50, 100, 250, 1_000, 5_000, 20_000];
const MOST_MARKS = 12;
/** Past this, a stretch in which nothing resolves is drawn no longer. */
const WIDEST_GAP = 260;

export interface Scale {
  /** The least width at which every action can be read. */
  width: number;
  /** How far along a tick is, from 0 to 1. */
  at(tick: number): number;
  marks: number[];
}

/** Ticks keep their order across lanes, but the scale stretches wherever an action would be too narrow to read. */
export function scaleFor(actions: readonly { from: number; tick: number }[]): Scale {
  const ticks = [...new Set([0, SHORTEST_ROUND, ...actions.flatMap(({ from, tick }) => [from, tick])])].sort(
    (a, b) => a - b,
  );
  const places = new Map<number, number>();
  let [width, last] = [0, 0];
  for (const tick of ticks) {
    const readable = actions
      .filter((action) => action.tick === tick)
      .map(({ from }) => (places.get(from) ?? 0) + NARROWEST_ACTION);
    width = Math.max(width + Math.min(WIDEST_GAP, (tick - last) * PER_TICK), ...readable);
    places.set(tick, width);
    last = tick;
  }
  function at(tick: number): number {
    const before = ticks.findLast((known) => known <= tick) ?? 0;
    const after = ticks.find((known) => known > tick);
    const start = places.get(before) ?? 0;
    const rest =
      after === undefined ? 0 : (((places.get(after) ?? start) - start) * (tick - before)) / (after - before);
    return (start + rest) / width;
  }
  const step = MARK_STEPS.find((size) => last / size < MOST_MARKS) ?? last;
  return { width, at, marks: Array.from({ length: Math.ceil(last / step) }, (_, index) => index * step) };
}

export const percent = (share: number): string => `${share * 100}%`;
