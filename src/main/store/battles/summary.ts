import { roundOf, type Battle } from '../../../engine/battle/battle.ts';
import { missing } from '../../../engine/battle/outcome.ts';
import type { RoundScreen } from '../../../engine/battle/screen.ts';
import type { BaseSheet } from '../../../engine/core/system.ts';
import { systemById } from '../../../engine/systems/registry.ts';

export interface BattleSummary extends Pick<Battle, 'title' | 'threadUrl' | 'round'> {
  roundName: string;
  phase: RoundScreen['phase'] | 'reopened';
  /** How it ended, once the last round is sealed. */
  result: string | null;
  fighters: (BaseSheet & { awaited: boolean })[];
}

export function summaryOf(battle: Battle, isReopened: boolean): BattleSummary {
  const system = systemById(battle.system);
  const round = roundOf(battle);
  const verdict = system.verdict(round);
  const awaited = verdict ? [] : missing(battle, round);
  return {
    title: battle.title,
    threadUrl: battle.threadUrl,
    round: battle.round,
    roundName: verdict ? 'Over' : system.roundName(round),
    phase: isReopened ? 'reopened' : verdict ? 'over' : battle.input.rolled ? 'rolled' : 'orders',
    result: verdict?.text ?? null,
    fighters: battle.pins.fighters.map(({ id, sheet: { name, team, player } }) => ({
      name,
      team,
      player,
      awaited: awaited.includes(id),
    })),
  };
}
