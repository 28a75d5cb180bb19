import { z } from 'zod';
import { entryName, nameSchema, oneOf } from '../../../core/schema.ts';
import { sheetBasics } from '../../../core/system.ts';
import { count, LARGEST_NUMBER, roundCount, wholeNumber } from './effects.ts';
import { RANKS, ROLL_STAT_NAMES, ROLL_STATS, type RollStat } from './terms.ts';

const points = (title: string): z.ZodOptional<z.ZodInt> => count.optional().meta({ title, placeholder: '0' });

export const rollStatFields = Object.fromEntries(
  ROLL_STATS.map((stat) => [stat, points(ROLL_STAT_NAMES[stat])]),
) as Record<RollStat, z.ZodOptional<z.ZodInt>>;

const names = (title: string, ...kinds: string[]): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z
    .array(entryName(...kinds))
    .max(500)
    .optional()
    .meta({ title });

const lastRound = roundCount.meta({ title: 'Ends after round' });

const startSchema = z.strictObject({
  hp: z.int().min(0).max(LARGEST_NUMBER).optional().meta({ title: 'HP', placeholder: 'full' }),
  cp: count.optional().meta({ title: 'CP', placeholder: 'full' }),
  sp: wholeNumber.optional().meta({ title: 'SP', placeholder: 'full' }),
  exhausted: z.boolean().optional().meta({ title: 'Exhausted' }),
  flees: z.int().min(1).max(100).optional().meta({ title: 'Flee actions so far' }),
  lostFleeing: count.optional().meta({ title: 'HP lost since the first Flee', placeholder: '0' }),
  statuses: z
    .array(
      z.strictObject({
        name: entryName('status').meta({ title: 'Status' }),
        amount: wholeNumber
          .optional()
          .meta({ title: 'Amount', description: 'For a Burn, the HP it takes each round.' }),
        until: lastRound.optional(),
        rank: oneOf(RANKS).optional().meta({ title: 'Rank', placeholder: 'E' }),
        from: nameSchema.optional().meta({ title: 'Applied by' }),
      }),
    )
    .max(50)
    .optional()
    .meta({ title: 'Statuses' }),
  cooldowns: z
    .array(
      z.strictObject({
        name: entryName('jutsu').meta({ title: 'Jutsu' }),
        readyIn: roundCount.meta({ title: 'Ready in round' }),
      }),
    )
    .max(50)
    .optional()
    .meta({ title: 'Cooldowns' }),
  genjutsu: z
    .array(
      z.strictObject({
        name: entryName('jutsu').meta({ title: 'Genjutsu' }),
        from: nameSchema.meta({ title: 'Caster' }),
        until: lastRound,
        aware: z.boolean().optional().meta({ title: 'Aware of it' }),
      }),
    )
    .max(5)
    .optional()
    .meta({ title: 'Under genjutsu' }),
});

export const sheetSchema = z.strictObject({
  ...sheetBasics,
  rank: oneOf(RANKS).meta({ title: 'Rank' }),
  points: z
    .strictObject({ hp: points('HP'), cp: points('CP'), sp: points('SP'), ...rollStatFields })
    .default({})
    .meta({ title: 'Points spent' }),
  equipped: names('Equipped', 'weapon', 'armor', 'item', 'puppet'),
  concealed: names('Concealed', 'weapon', 'item'),
  abilities: names('Abilities', 'ability'),
  jutsu: names('Known jutsu', 'jutsu').meta({ placeholder: 'any' }),
  carried: names('Carried, not in hand', 'weapon', 'armor', 'item', 'puppet').meta({ advanced: true }),
  bags: z
    .array(
      z.strictObject({
        bag: entryName('item').meta({ title: 'Bag' }),
        item: entryName('item').meta({ title: 'Holds' }),
        count: z.int().min(1).max(100).meta({ title: 'How many' }),
      }),
    )
    .max(20)
    .optional()
    .meta({ title: 'Bags', advanced: true }),
  pet: entryName('summon')
    .optional()
    .meta({ title: 'Pet', description: 'It starts the battle out.', advanced: true }),
  budget: count.optional().meta({ title: 'Points earned', placeholder: 'the most allowed', advanced: true }),
  joins: oneOf(['now', 'nearby', 'when-called']).optional().meta({
    title: 'Joins',
    placeholder: 'now',
    description:
      '"Nearby" is the same topic but another area: next round. "When called" waits for a headset call or a flare.',
  }),
  start: startSchema.optional().meta({ title: 'Taking over a battle under way', advanced: true }),
});

export type Sheet = z.infer<typeof sheetSchema>;
