import { Refusal } from '../../engine/core/refusal.ts';
import { write, type Database } from './database.ts';
import { forgetDocument, putBackDocument, REMOVED } from './library/removed.ts';

export const BIN_KINDS = ['battle', 'forum', 'character', 'rulebook'] as const;

export interface Binnable {
  kind: (typeof BIN_KINDS)[number];
  id: string;
}

/** A character or a rulebook gets there by being removed from its library. */
export type Movable = Binnable & { kind: keyof typeof TABLE };

export interface Binned extends Binnable {
  name: string;
  binnedAt: number;
  /** How many battles would go with it for good. */
  battles: number;
}

const TABLE = { battle: 'battles', forum: 'forums' } as const;

const isMovable = (thing: Binnable): thing is Movable => thing.kind in TABLE;

function refuseUnchanged({ changes }: { changes: number }, { kind }: Binnable, where: string): void {
  if (changes === 0) throw new Refusal(`That ${kind} is no longer ${where}.`, 'not-found');
}

/** A forum takes its library and battles with it, and brings them back. */
export function moveToBin(db: Database, thing: Movable): void {
  const update = db.prepare(
    `UPDATE ${TABLE[thing.kind]} SET binned_at = ? WHERE id = ? AND binned_at IS NULL`,
  );
  refuseUnchanged(update.run(Date.now(), thing.id), thing, 'here');
}

export function takeFromBin(db: Database, thing: Binnable): void {
  write(db, () => {
    if (!isMovable(thing)) return putBackDocument(db, thing.id);
    const update = db.prepare(`UPDATE ${TABLE[thing.kind]} SET binned_at = NULL WHERE id = ?`);
    refuseUnchanged(update.run(thing.id), thing, 'in the bin');
    db.prepare(
      'UPDATE forums SET binned_at = NULL WHERE id = (SELECT forum_id FROM battles WHERE id = ?)',
    ).run(thing.id);
  });
}

export function deleteForGood(db: Database, thing: Binnable): void {
  if (!isMovable(thing)) return write(db, () => forgetDocument(db, thing.id));
  const remove = db.prepare(`DELETE FROM ${TABLE[thing.kind]} WHERE id = ? AND binned_at IS NOT NULL`);
  refuseUnchanged(remove.run(thing.id), thing, 'in the bin');
}

export function listBin(db: Database): Binned[] {
  return db
    .prepare<[], Binned>(
      `SELECT 'battle' AS kind, id, summary ->> 'title' AS name, binned_at AS binnedAt, 1 AS battles
         FROM battles WHERE binned_at IS NOT NULL
       UNION ALL
       SELECT 'forum', id, name, binned_at, (SELECT count(*) FROM battles WHERE forum_id = forums.id)
         FROM forums WHERE binned_at IS NOT NULL
       UNION ALL
       SELECT before ->> 'kind', id, coalesce(before ->> 'name', before ->> '$.value.name'), at, 0 FROM (${REMOVED})
       ORDER BY binnedAt DESC`,
    )
    .all();
}
