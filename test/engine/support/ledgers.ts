import type { Account, Standing } from '../../../src/engine/core/events.ts';

function poolsOf(standings: readonly Standing[]) {
  return new Map(standings.flatMap(({ id, pools }) => pools.map((pool) => [`${id} ${pool.pool}`, pool])));
}

/** Each pool whose start and changes do not add up to its end, and each change to a pool that nobody has. */
export function ledgerFaults({ events, standings }: Account): string[] {
  const pools = poolsOf(standings);
  const changes = events
    .flatMap((event) => event.changes)
    .map(({ who, pool, by }) => ({ key: `${who} ${pool}`, by }));
  const strays = changes
    .filter(({ key }) => !pools.has(key))
    .map(({ key }) => `${key} changes but has no ledger.`);
  const wrong = [...pools].flatMap(([key, { start, end }]) => {
    const own = changes.filter((change) => change.key === key).map(({ by }) => by);
    const total = own.reduce((value, by) => value + by, start);
    const addsUp = Math.abs(total - end) < 1e-6 || (end === 0 && total < 0);
    return addsUp ? [] : [`${key} starts at ${start}, changes by [${own.join(', ')}] and ends at ${end}.`];
  });
  return [...strays, ...wrong];
}

/** Each pool that does not start where it ended. A summon may come and go, so only pools in both are compared. */
export function carryFaults(before: readonly Standing[], after: readonly Standing[]): string[] {
  const earlier = poolsOf(before);
  return [...poolsOf(after)].flatMap(([key, { start }]) => {
    const end = earlier.get(key)?.end ?? start;
    return end === start ? [] : [`${key} ended at ${end} but starts at ${start}.`];
  });
}
