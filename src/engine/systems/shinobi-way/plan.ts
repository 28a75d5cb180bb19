import { reaches, type FighterId } from '../../core/audience.ts';
import type { Plan, Round, Warning } from '../../core/system.ts';
import { createField, type Field } from './round/field.ts';
import { outlookOf } from './round/outlook.ts';
import { runRound } from './round/run.ts';
import { POOLS } from './schemas/terms.ts';
import type { ShinobiWay } from './shapes.ts';
import type { Body } from './state.ts';
import { deceives } from './telling/accounts.ts';

function planned(round: Round<ShinobiWay>): Field {
  const field = createField(round, null);
  runRound(field);
  return field;
}

/** A body as one player knows it. */
function asKnownTo(field: Field, reader: FighterId, body: Body): Body {
  const { veils, misbeliefs } = field.given.state;
  const deceiving = veils.filter((veil) => deceives(field, veil, reader)).map(({ id }) => id);
  const off = (pool: string): number =>
    misbeliefs[reader]?.find((one) => one.who === body.id && one.pool === pool)?.by ?? 0;
  return {
    ...body,
    ...Object.fromEntries(POOLS.map((pool) => [pool, body[pool] + off(pool)])),
    statuses: body.statuses.filter(
      (held) => reaches(held.audience, reader) && !held.veils?.some((veil) => deceiving.includes(veil)),
    ),
    genjutsu: body.genjutsu.filter(({ aware }) => aware && body.id === reader),
  };
}

/**
 * A reply to a player may quote only warnings that they could have worked out themself. These come from a plan
 * of their orders alone, on the battle as they know it.
 */
function warningsFor(field: Field, fighter: FighterId): Warning[] {
  const { given } = field;
  const orders = given.orders[fighter];
  if (!orders) return [];
  const state = {
    ...given.state,
    veils: [],
    bodies: given.state.bodies.map((body) => asKnownTo(field, fighter, body)),
  };
  const rulings = given.rulings.filter(({ ruling }) => ruling.kind === 'approve');
  return planned({ ...given, state, rulings, orders: { [fighter]: orders } }).warnings.map((warning) => ({
    ...warning,
    safeForPlayer: true,
  }));
}

export function plan(round: Round<ShinobiWay>): Plan<ShinobiWay> {
  const field = planned(round);
  const outlook = outlookOf(field, [], new Set());
  const safe = round.fighters.flatMap(({ id }) => warningsFor(field, id));
  const others = outlook.warnings.filter(
    ({ about, text }) => !safe.some((known) => known.about === about && known.text === text),
  );
  return { ...outlook, warnings: [...safe, ...others], dice: [...field.plannedDice.values()] };
}
