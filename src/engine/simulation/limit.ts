export const MOST_BATTLES = 1_000_000;
