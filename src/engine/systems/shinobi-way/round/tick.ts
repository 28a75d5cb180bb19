import { MODERATOR_ONLY } from '../../../core/audience.ts';
import { compareText } from '../../../core/names.ts';
import { worked } from '../../../core/working.ts';
import { aftereffects } from '../rules/aftereffects.ts';
import { hasLanded, type Meeting } from '../rules/attack.ts';
import { releaseUnkeptBinds, tryBreakingFree } from '../rules/binds.ts';
import { strike } from '../rules/blows.ts';
import type { Aftermath } from '../rules/conditionals.ts';
import { rollDie } from '../rules/contest.ts';
import { pay, updateExhaustion } from '../rules/costs.ts';
import { checkForVictory, knockOutFallen } from '../rules/ending.ts';
import { stopFlightIfCaught } from '../rules/fleeing.ts';
import { showPhantom } from '../rules/phantoms.ts';
import { inOrderOfDefence } from '../rules/priority.ts';
import { dousedBy, dropStatuses, endStatuses } from '../rules/statuses.ts';
import { leaveStealth, quietly } from '../rules/stealth.ts';
import type { BlowOutcome } from '../telling/happening.ts';
import { isAttack, isThrown } from './actions.ts';
import { openReport } from './announce.ts';
import { actorOf, takeDue } from './clock.ts';
import { declare, type Declared } from './declare.ts';
import { areEnemies, isFighter, isIn, type Field } from './field.ts';
import { applyRulingsDue } from './moderator.ts';
import { obstacleTo, type Obstacle } from './obstacles.ts';
import { note } from './record.ts';
import type { Slot } from './slot.ts';
import { support } from './support.ts';

/*
 * One tick, in the order that the rules give: attacks and their reactions, knockouts, new statuses, buffs and
 * heals, and the check for the battle's end.
 */

type Obstacles = Map<Slot, Obstacle | null>;

const MOST_TELLING_FIRST: BlowOutcome[] = ['crit', 'hit', 'countered', 'cancelled', 'dodged'];

function sumUp(meetings: readonly Meeting[]): void {
  const [first] = meetings;
  const outcome = MOST_TELLING_FIRST.find((kind) => meetings.some(({ outcomes }) => outcomes.includes(kind)));
  if (first && outcome)
    first.result.outcome = areEnemies(first.cause.user, first.cause.target) ? outcome : 'done';
}

function castGenjutsu(field: Field, { meetings, owed }: Declared, after: Aftermath): void {
  for (const meeting of meetings) strike(field, meeting, after);
  if (!owed) return;
  if (meetings.some(({ outcomes }) => outcomes.includes('crit')))
    note(field, owed.cover.about, worked('Cost', 'forum', 'A genjutsu that crits is free'));
  else pay(field, owed.price, owed.cover, meetings[0]?.cause.happening);
}

/** Gives what is to be applied once the knockouts are known. */
function exchange(field: Field, attacks: readonly Slot[], obstacles: Obstacles): Aftermath['effects'] {
  const after: Aftermath = { strikesBack: [], effects: [] };
  const hidden = new Set(field.combatants.filter(({ body }) => body.stealth));
  const declared = attacks.flatMap((slot): Declared[] => {
    if (slot.origin === 'phantom') showPhantom(field, slot);
    return slot.jutsu && slot.origin !== 'phantom'
      ? [declare(field, slot, slot.jutsu, obstacles.get(slot) ?? null, hidden)]
      : [];
  });
  for (const genjutsu of declared.filter(({ owed }) => owed)) castGenjutsu(field, genjutsu, after);
  const seen = declared.flatMap(({ owed, meetings }) => (owed ? [] : meetings));
  for (const meeting of inOrderOfDefence(field, seen)) strike(field, meeting, after);
  // A counter can be answered by an offensive conditional, which nothing answers in turn.
  const meetings = declared.flatMap((attack) => attack.meetings);
  while (after.strikesBack.length > 0) {
    const strikesBack = inOrderOfDefence(field, after.strikesBack.splice(0));
    for (const meeting of strikesBack) strike(field, meeting, after);
    meetings.push(...strikesBack);
  }
  for (const attack of declared) sumUp(attack.meetings);

  const effects = meetings.flatMap((meeting) => aftereffects(field, meeting));
  const revealed = meetings.map(({ cause, kind, outcomes, jutsu }) => () => {
    if (kind !== 'action') leaveStealth(field, cause.user, cause.about);
    if (outcomes.some(hasLanded) && jutsu.element && isIn(cause.target))
      endStatuses(field, cause.target, dousedBy(jutsu), cause.about);
  });
  return [...revealed, ...effects, ...after.effects];
}

function byRollOff(field: Field, attacks: readonly Slot[]): Slot[][] {
  const rolled = attacks.map((slot) => {
    const die = { address: `${slot.id}/order`, about: slot.id, audience: MODERATOR_ONLY, min: 1, max: 100 };
    const value =
      slot.origin === 'phantom'
        ? 0
        : rollDie(field, {
            ...die,
            label: `${slot.owner.profile.name}'s die to go first at tick ${field.tick}`,
          });
    if (field.dice && value > 0)
      note(
        field,
        slot.id,
        worked('Roll-off', 'ruling', { die: die.address, value }, ' of 100, and the highest goes first'),
      );
    return { slot, value };
  });
  const values = [...new Set(rolled.map(({ value }) => value))].sort((a, b) => b - a);
  return values.map((value) => rolled.filter((roll) => roll.value === value).map(({ slot }) => slot));
}

/** Suppression and the like are used up by the action that they held back, even one that fizzles. */
function spendStatuses(field: Field, slot: Slot): void {
  const attacked = isAttack(field, slot);
  dropStatuses(field, actorOf(field, slot), ({ since }, { spentBy }) => {
    const isNew = since.round === field.round && since.tick === field.tick;
    return !isNew && (spentBy === 'action' || (spentBy === 'attack' && attacked));
  });
}

/** What follows from lost HP and new statuses, wherever they came from. */
export function takeStock(field: Field): void {
  knockOutFallen(field);
  releaseUnkeptBinds(field);
  for (const combatant of field.combatants) {
    if (!isIn(combatant)) continue;
    const { body, id } = combatant;
    if (body.stealth && body.hp < combatant.hpAtTick) leaveStealth(field, combatant, `${id}/stealth`);

    stopFlightIfCaught(field, combatant);
  }
}

export function startMoment(field: Field, tick: number): void {
  field.tick = tick;
  for (const combatant of field.combatants) combatant.hpAtTick = combatant.body.hp;
}

export function endMoment(field: Field): void {
  takeStock(field);
  for (const fighter of field.combatants) {
    if (isFighter(fighter) && isIn(fighter))
      updateExhaustion(field, fighter, quietly(`${fighter.id}/stamina`, fighter));
  }
  checkForVictory(field);
}

/** An item thrown at an enemy comes before any heal, and an escape comes last. */
function supportAll(field: Field, slots: readonly Slot[], obstacles: Obstacles): void {
  const thrown = slots.filter((slot) => isThrown(field, slot));
  const flees = slots.filter(({ action }) => action.do === 'flee');
  const others = slots.filter((slot) => !thrown.includes(slot) && !flees.includes(slot));
  for (const stage of [thrown, others, flees]) {
    for (const slot of stage.filter(({ owner }) => isIn(owner))) {
      openReport(field, slot);
      support(field, slot, obstacles.get(slot) ?? null);
    }
    if (stage === thrown && thrown.length > 0) takeStock(field);
  }
}

export function runTick(field: Field, tick: number): void {
  startMoment(field, tick);
  const due = takeDue(field).sort((a, b) => compareText(a.id, b.id));
  const real = due.filter(({ origin }) => origin !== 'phantom');
  const obstacles: Obstacles = new Map(real.map((slot) => [slot, obstacleTo(field, slot)]));
  const attacks = due.filter((slot) => isAttack(field, slot));
  const rollsOff =
    field.rules.timing.sameTick === 'roll-off' && real.filter((slot) => attacks.includes(slot)).length > 1;
  const effects = (rollsOff ? byRollOff(field, attacks) : [attacks]).flatMap((group) => {
    const standing = group.filter(({ owner }) => isIn(owner));
    for (const slot of standing) if (slot.origin !== 'phantom') openReport(field, slot);
    const later = standing.length > 0 ? exchange(field, standing, obstacles) : [];
    knockOutFallen(field);
    return later;
  });

  for (const slot of real) spendStatuses(field, slot);
  for (const apply of effects) apply();
  if (attacks.length > 0) takeStock(field);
  supportAll(
    field,
    real.filter((slot) => !attacks.includes(slot)),
    obstacles,
  );

  for (const holder of field.combatants) {
    if (holder.body.statuses.length === 0 || !isIn(holder)) continue;
    endStatuses(
      field,
      holder,
      ({ untilTick }) => untilTick !== undefined && untilTick <= tick,
      `${holder.id}/status`,
    );
    tryBreakingFree(field, holder);
  }
  applyRulingsDue(field);
  endMoment(field);
}
