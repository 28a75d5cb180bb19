import type { Field } from '../round/field.ts';
import { markSettling } from '../round/record.ts';
import type { HeldStatus, Veil } from '../state.ts';
import { withStatus } from './statuses.ts';

export function raiseVeil(field: Field, veil: Veil): void {
  field.veils = [...field.veils, veil];
  field.veilsSeen.push(veil);
}

function unveiled(held: HeldStatus, id: string): HeldStatus {
  const { veils = [], ...open } = held;
  const left = veils.filter((veil) => veil !== id);
  return left.length > 0 ? { ...open, veils: left } : open;
}

/** What landed behind the veil comes into the open, and its dupes have their record put right. */
export function liftVeil(field: Field, id: string): void {
  field.veils = field.veils.filter((veil) => veil.id !== id);
  for (const { body } of field.combatants) {
    if (body.statuses.some(({ veils }) => veils?.includes(id))) {
      body.statuses = body.statuses.reduce<HeldStatus[]>(
        (kept, held) => withStatus(field, kept, unveiled(held, id)),
        [],
      );
    }
    if (body.barriers.length > 0) {
      body.barriers = body.barriers.map((barrier) => ({
        ...barrier,
        veils: (barrier.veils ?? []).filter((veil) => veil !== id),
      }));
    }
  }
  markSettling(field, { veil: id });
}
