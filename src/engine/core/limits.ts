/** Past these, Hantei refuses at once and names the limit. */
export const LIMITS = {
  fighters: 64,
  rounds: 1_000,
  messageBytes: 100_000,
  importBytes: 20_000_000,
  importRows: 50_000,
  formulaLength: 500,
  effectDepth: 8,
} as const;
