import { z } from 'zod';
import { oneOf } from '../core/schema.ts';
import { MARKUP_IDS } from '../core/system.ts';

/** How one forum likes its posts. */
export const postStyleSchema = z.strictObject({
  markup: oneOf(MARKUP_IDS).meta({ title: 'Markup' }),
  working: z.boolean().default(false).meta({ title: 'Add the working in a spoiler' }),
});

export type PostStyle = z.infer<typeof postStyleSchema>;
