import { findKind } from '../../../core/catalog.ts';
import { isFighter, ordersOf, type Combatant, type Field } from '../round/field.ts';
import { warn } from '../round/record.ts';
import { insertNext, loseRemaining } from '../round/tracks.ts';
import type { Place } from '../schemas/terms.ts';
import { say, type Cause } from './cause.ts';
import { overcomes, type Step } from './effect-rolls.ts';
import { findGear, placeGear } from './inventory.ts';
import { applyStatus } from './statuses.ts';
import { mainWeapon } from './weapons.ts';

export function disarm(field: Field, cause: Cause, target: Combatant, what: 'weapon' | 'bag'): void {
  const gear =
    what === 'weapon'
      ? findGear(field, target, mainWeapon(field, target)?.name, ['equipped'])
      : target.body.gear.find(({ place, holds }) => place === 'equipped' && holds);
  if (!gear || !isFighter(target)) return say(cause, `There is no ${what} to drop.`);
  placeGear(field, target, gear, 'dropped');
  say(cause, `${target.profile.name} drops ${gear.name}.`);
  cause.notes.push(what === 'weapon' ? 'disarmed' : 'bag dropped');

  const orders = ordersOf(field, target.id);
  const marker = findKind(field.catalog, 'status', field.rules.houseRules.calledShots.weapon);
  if (what === 'weapon' && marker && field.rules.houseRules.ailments.enabled)
    applyStatus(field, cause, target, marker);
  if (what === 'weapon' ? orders.pickUpWeapon : orders.pickUpBag)
    insertNext(field, target, { do: 'pick-up', entry: gear.name });
  else if (
    what === 'weapon' &&
    field.rules.timing.undeclaredPickUp === 'lose-all' &&
    loseRemaining(field, target)
  ) {
    say(cause, 'The rest of their actions are lost.');
  }
}

/** Rolls for a called shot that has hit, and gives what it does. A counter's takes no penalty. */
export function calledShot(field: Field, cause: Cause, place: Place, isCounter: boolean): Step[] {
  const shots = field.rules.houseRules.calledShots;
  if (!shots.enabled) {
    warn(
      field,
      cause.user,
      cause.about,
      `Called shots are switched off, so ${cause.user.profile.name}'s is an ordinary attack.`,
    );
    return [];
  }
  const penalty = isCounter ? [] : [{ label: 'called shot', add: shots.penalty, basis: 'house' } as const];
  if (!overcomes(field, cause, 'physical', `The shot at the ${place}`, penalty)) return [];
  return [place === 'weapon' || place === 'bag' ? { disarm: place } : { apply: shots[place] }];
}
