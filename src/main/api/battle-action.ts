import { z } from 'zod';
import { changeBattle } from '../store/battles/actions.ts';
import type { Head } from '../store/battles/history.ts';
import { battleView, type BattleView } from '../store/battles/view.ts';
import type { Database } from '../store/database.ts';

export const basedOn = z.strictObject({ version: z.int() });

/** The view is made inside the transaction, so a change that could not be shown is not kept. */
export function act(
  db: Database,
  id: string,
  version: number,
  action: (db: Database, head: Head) => Head,
): BattleView {
  return changeBattle(db, id, version, (head) => battleView(db, action(db, head)));
}
