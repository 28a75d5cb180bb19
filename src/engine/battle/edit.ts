import { z } from 'zod';
import { threadUrlSchema, titleSchema } from './create.ts';

const fighter = z.string();
const address = z.string().startsWith('@').max(400);
const reason = z.string().trim().max(500);

/** Everything a moderator can do to the open round. Each is one undo step. */
export const editSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('paste'), fighter, message: z.string() }),
  /** Settles a query: `choice` is what the words mean, or null when they are only chat. */
  z.strictObject({ type: z.literal('answer'), fighter, words: z.string(), choice: z.string().nullable() }),
  z.strictObject({ type: z.literal('read-again'), fighter }),
  /** After the catalog has changed: reads again each message whose queries it now settles. */
  z.strictObject({ type: z.literal('read-queries') }),
  z.strictObject({ type: z.literal('set-orders'), orders: z.record(fighter, z.unknown()) }),
  z.strictObject({ type: z.literal('set-idle'), fighters: z.array(fighter), idle: z.boolean() }),
  z.strictObject({ type: z.literal('type-dice'), dice: z.record(address, z.int().nullable()) }),
  z.strictObject({ type: z.literal('set-public-word'), word: z.string().trim().max(200) }),
  z.strictObject({ type: z.literal('roll') }),
  z.strictObject({ type: z.literal('rule-on-die'), address, value: z.int().nullable(), reason }),
  z.strictObject({ type: z.literal('rule'), ruling: z.unknown(), reason }),
  z.strictObject({ type: z.literal('withdraw-ruling'), index: z.int().min(0) }),
  z.strictObject({ type: z.literal('narrate'), narration: z.string().max(20_000) }),
  z.strictObject({ type: z.literal('set-sheet'), fighter: fighter.nullable(), sheet: z.unknown() }),
  z.strictObject({ type: z.literal('remove-fighter'), fighter }),
  z.strictObject({ type: z.literal('set-details'), title: titleSchema, threadUrl: threadUrlSchema }),
  z.strictObject({ type: z.literal('bring-in-entries'), ids: z.array(z.string()) }),
  z.strictObject({ type: z.literal('set-rulebook'), rulebook: z.unknown() }),
]);

export type Edit = z.infer<typeof editSchema>;
