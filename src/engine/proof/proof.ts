import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { Refusal } from '../core/refusal.ts';
import { accept } from '../core/schema.ts';

export const PROOF_FORMAT = 'hantei-proof';
export const PROOF_VERSION = 1;

const face = z.int().min(-1e9).max(1e9);

const rollSchema = z
  .strictObject({
    address: z.string().max(400),
    min: face,
    max: face,
    /** The number that the moderator typed in before the roll, in place of a drawn one. */
    typed: face.optional(),
    /** In the order they were made. With no value, it is a reroll. */
    rulings: z.array(z.strictObject({ value: face.nullable(), reason: z.string().optional() })).optional(),
    value: face,
  })
  .refine(({ min, max }) => min <= max, 'The lowest face is above the highest.');

const roundSchema = z.strictObject({
  round: z.int().min(1),
  name: z.string(),
  publicWord: z.string(),
  rolls: z.array(rollSchema),
  /** The natural dice of each contest that some reader was shown, and that did not go so. */
  shownFalsely: z.array(z.strictObject({ action: z.string(), dice: z.array(z.number()) })),
  /** What the moderator changed once they had seen the dice, in words that quote no sheet or order. */
  afterRoll: z.array(z.string()),
});

const proofSchema = z.strictObject({
  format: z.literal(PROOF_FORMAT),
  version: z.literal(PROOF_VERSION),
  title: z.string(),
  seed: z.string(),
  seedHash: z.string(),
  rounds: z.array(roundSchema).min(1).max(LIMITS.rounds, `A battle has at most ${LIMITS.rounds} rounds.`),
});

export type ProvedRoll = z.infer<typeof rollSchema>;
export type ProvedRound = z.infer<typeof roundSchema>;
export type Proof = z.infer<typeof proofSchema>;

export function readProof(json: unknown): Proof {
  const { format, version } = (json ?? {}) as Record<string, unknown>;
  if (format !== PROOF_FORMAT) {
    throw new Refusal('This is not a dice proof. The moderator can download one once the battle is over.');
  }
  if (typeof version === 'number' && version > PROOF_VERSION) {
    throw new Refusal('This proof was made by a newer Hantei. Update Hantei to check it.');
  }
  return accept(proofSchema, json, '');
}
