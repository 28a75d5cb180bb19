import { z } from 'zod';
import { LIMITS } from '../core/limits.ts';
import { accept, ONE_LINE } from '../core/schema.ts';
import { systemById } from '../systems/registry.ts';
import { EMPTY_INPUT, type Battle } from './battle.ts';
import { refuseOneSided, refuseTooManyFighters, withSheet } from './fighters.ts';
import { pinWhatIsUsed } from './pins.ts';
import type { Shelf } from './shelf.ts';

export const titleSchema = z
  .string()
  .trim()
  .min(1, 'A battle needs a title.')
  .max(200)
  .regex(ONE_LINE, 'A title fits on one line.');

export const threadUrlSchema = z
  .string()
  .trim()
  .max(2_000)
  .regex(/^(https?:\/\/\S+)?$/i, 'A thread link starts with https:// or http://.')
  .meta({ title: 'Thread link' });

export const firstRoundSchema = z
  .int()
  .min(1)
  .max(LIMITS.rounds, `A battle has at most ${LIMITS.rounds} rounds.`);

export const newBattleSchema = z.strictObject({
  title: titleSchema,
  threadUrl: threadUrlSchema.default(''),
  /** Above 1 when taking over a battle under way. */
  firstRound: firstRoundSchema.default(1),
  sheets: z.array(z.unknown()),
});

export interface BattleOrigin {
  system: string;
  seed: string;
  /** A whole rulebook, or only its changes from the default. */
  rulebook: unknown;
  library: Shelf;
}

export function createBattle(details: z.infer<typeof newBattleSchema>, origin: BattleOrigin): Battle {
  const system = systemById(origin.system);
  refuseTooManyFighters(details.sheets.length);
  const empty: Battle = {
    system: system.id,
    title: details.title,
    threadUrl: details.threadUrl,
    seed: origin.seed,
    pins: { rulebook: accept(system.schemas.rulebook, origin.rulebook, 'rules'), entries: [], fighters: [] },
    firstRound: details.firstRound,
    round: details.firstRound,
    state: null,
    lastOrders: {},
    input: EMPTY_INPUT,
  };
  const battle = details.sheets.reduce<Battle>(
    (next, sheet) => withSheet(next, null, sheet, origin.library),
    empty,
  );
  refuseOneSided(battle.pins.fighters);
  return pinWhatIsUsed(battle, origin.library);
}
