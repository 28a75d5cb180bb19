import type { Database } from '../database.ts';
import type { Deadline } from './deadlines.ts';
import type { BattleSummary } from './summary.ts';

export interface ListedBattle extends BattleSummary, Deadline {
  id: string;
  forumId: string;
  version: number;
  changedAt: number;
}

/** Most recently changed first. */
export function listBattles(db: Database): ListedBattle[] {
  return db
    .prepare<[], Omit<ListedBattle, keyof BattleSummary> & { summary: string }>(
      `SELECT battles.id, forum_id AS forumId, battles.version, changed_at AS changedAt, summary,
              due_at AS dueAt, hours_per_round AS hoursPerRound
       FROM battles
       JOIN forums ON forums.id = forum_id
       JOIN deadlines ON battle_id = battles.id AND round = summary ->> 'round'
       WHERE battles.binned_at IS NULL AND forums.binned_at IS NULL
       ORDER BY changed_at DESC, battles.rowid DESC`,
    )
    .all()
    .map(({ summary, ...row }) => ({ ...row, ...(JSON.parse(summary) as BattleSummary) }));
}
