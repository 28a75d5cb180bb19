import { z } from 'zod';
import { nameSchema, oneOf } from '../../../core/schema.ts';
import { MOST_ACTIONS, POSITIONS } from './terms.ts';

const fighter = z.string().max(200);

/** What the player says the forum rolled. It counts only once the moderator types it in. */
const claimed = z.int().min(1).max(20);

const actionSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('use'),
    entry: nameSchema,
    target: fighter.nullable().default(null),
    claimed: claimed.optional(),
  }),
  z.strictObject({ do: z.literal('move'), target: fighter, to: oneOf([...POSITIONS, 'nearer', 'farther']) }),
  z.strictObject({ do: z.literal('draw'), weapon: nameSchema }),
  z.strictObject({ do: z.literal('sheathe') }),
  /** With no target, the fighter gets behind something. */
  z.strictObject({ do: z.literal('cover'), target: fighter.nullable().default(null) }),
  z.strictObject({ do: z.literal('flee') }),
  z.strictObject({ do: z.literal('surrender') }),
  z.strictObject({ do: z.literal('other'), text: z.string().trim().min(1).max(200) }),
]);

export const ordersSchema = z.strictObject({
  /** The waiting hits to parry or answer with a comeback, counted from 1. */
  answers: z.array(z.int().min(1).max(10_000)).max(1_000).default([]),
  /** By the number of the hit that is answered. */
  claimed: z.record(z.string().regex(/^\d{1,5}$/), claimed).optional(),
  actions: z.array(actionSchema).max(MOST_ACTIONS).default([]),
});

export type Orders = z.infer<typeof ordersSchema>;
export type Action = z.infer<typeof actionSchema>;
export type ActionOf<Verb extends Action['do']> = Extract<Action, { do: Verb }>;
