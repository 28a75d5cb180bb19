import type { FighterId } from '../core/audience.ts';
import { createDice, type Roll } from '../core/dice.ts';
import { roundKey } from '../core/draw.ts';
import { listOf } from '../core/names.ts';
import { Refusal } from '../core/refusal.ts';
import type { Round, Step, Verdict } from '../core/system.ts';
import { systemById } from '../systems/registry.ts';
import { nameOf, roundOf, type Battle } from './battle.ts';
import { hasSent, openQueries } from './submissions.ts';

/** The open round, worked out on its dice. */
export interface Outcome {
  round: Round;
  step: Step;
  rolls: Roll[];
  verdict: Verdict | null;
}

export function workOut(battle: Battle, round: Round = roundOf(battle)): Outcome {
  const system = systemById(battle.system);
  const { typedDice, dieRulings, publicWord } = battle.input;
  const key = roundKey(battle.seed, battle.round, publicWord);
  const dice = createDice({ key, typed: typedDice, rulings: dieRulings });
  const step = system.resolve(round, dice);
  return { round, step, rolls: dice.rolls(), verdict: system.verdict({ ...round, state: step.state }) };
}

export function missing(battle: Battle, round: Round): FighterId[] {
  return systemById(battle.system)
    .awaited(round)
    .filter((fighter) => !hasSent(battle.input.submissions[fighter]));
}

/** What stands between these orders and the roll. */
export function holdsOnOrders(battle: Battle, round: Round): string[] {
  const absent = missing(battle, round).map((fighter) => nameOf(battle, fighter));
  const queries = battle.pins.fighters.flatMap(({ id, sheet }) =>
    openQueries(battle.input.submissions[id]).map(({ problem }) => `${sheet.name}'s orders: ${problem}`),
  );
  return [...(absent.length > 0 ? [`No orders yet for ${listOf(absent)}.`] : []), ...queries];
}

/** What stands between this outcome and its posts. */
export function holdsOnOutcome(battle: Battle, { round, step, rolls }: Outcome): string[] {
  const misfits = rolls.filter(({ misfit }) => misfit !== null);
  return [
    ...holdsOnOrders(battle, round),
    ...misfits.map(({ address, label, min, max, misfit }) => {
      return `${label} (${address.slice(1)}) shows ${min} to ${max}, so it cannot be ${misfit}.`;
    }),
    ...step.questions.map(({ text }) => text),
  ];
}

/** The outcome of a round that has been rolled and that nothing holds. */
export function settledOutcome(battle: Battle): Outcome {
  if (!battle.input.rolled) throw new Refusal('Roll this round first.');
  const outcome = workOut(battle);
  const holds = holdsOnOutcome(battle, outcome);
  if (holds.length > 0) throw new Refusal(holds.join('\n'));
  return outcome;
}
