const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const ALWAYS_KEPT = 3;

/** Up to each age, the newest backup of each period is kept. */
const TIERS = [
  { upTo: 6 * HOUR, period: HOUR },
  { upTo: 7 * DAY, period: DAY },
  { upTo: 56 * DAY, period: 7 * DAY },
  { upTo: Infinity, period: 56 * DAY },
];

/** The backups that can go, given all of them newest first. */
export function surplus<Dated extends { at: number }>(backups: readonly Dated[], now: number): Dated[] {
  const covered = new Set<string>();
  return backups.filter(({ at }, index) => {
    const period = TIERS.find(({ upTo }) => now - at < upTo)?.period ?? DAY;
    const slot = `${period} ${Math.floor(at / period)}`;
    const isSurplus = index >= ALWAYS_KEPT && covered.has(slot);
    covered.add(slot);
    return isSurplus;
  });
}
