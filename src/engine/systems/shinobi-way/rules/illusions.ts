import { findKind } from '../../../core/catalog.ts';
import { MODERATOR_ONLY } from '../../../core/audience.ts';
import type { Combatant, Field } from '../round/field.ts';
import { allEffects, type Effect } from '../schemas/effects.ts';
import type { Illusion, Jutsu } from '../schemas/entries.ts';
import type { BodyId, HeldGenjutsu } from '../state.ts';
import type { Happening, Lie } from '../telling/happening.ts';
import { entryOfStatus, sourcesOf } from './modifiers.ts';
import { dousedBy } from './statuses.ts';

export interface WovenIllusion {
  held: HeldGenjutsu;
  victim: Combatant;
  illusion: Illusion;
}

export function illusionsBy(field: Field, caster: BodyId): WovenIllusion[] {
  if (field.veils.length === 0) return [];
  return field.combatants.flatMap((victim) =>
    victim.body.genjutsu.flatMap((held) => {
      const illusion =
        held.caster === caster ? findKind(field.catalog, 'jutsu', held.name)?.illusion : undefined;
      return illusion ? [{ held, victim, illusion }] : [];
    }),
  );
}

/** Everything that a hit may set off: the jutsu's effects, and both parties' triggers. */
function effectsOfHit(field: Field, attacker: Combatant, target: Combatant, jutsu: Jutsu): Effect[] {
  const triggered = (holder: Combatant, ...moments: string[]): Effect[] =>
    sourcesOf(field, holder).flatMap(({ entry }) =>
      (entry.triggers ?? []).flatMap(({ when, effects }) => (moments.includes(when) ? effects : [])),
    );
  return allEffects([
    ...(jutsu.effects ?? []),
    ...triggered(attacker, 'lands-hit'),
    ...triggered(target, 'targeted', 'hit', 'damaged'),
  ]);
}

function leavesNoSign(field: Field, effect: Effect): boolean {
  if (!('apply' in effect)) return 'change' in effect || 'delay' in effect || 'then' in effect;
  return !findKind(field.catalog, 'status', effect.apply)?.traits?.length;
}

function restsOnDamage(field: Field, effect: Effect): boolean {
  const strength = 'apply' in effect ? findKind(field.catalog, 'status', effect.apply)?.strength : undefined;
  return /\bdamage\b/.test(JSON.stringify([Object.values(effect), strength]));
}

/**
 * How the illusions in play tell a hit. A lie must hold up, so a hit is told truly when a reader could catch
 * it out: when it binds or disarms, meets a barrier, may stop a flight, or leaves a Burn sized by the damage.
 */
export function liesAboutHit(
  field: Field,
  attacker: Combatant,
  target: Combatant,
  jutsu: Jutsu,
  isCalledShot: boolean,
): Lie[] {
  const shields = illusionsBy(field, target.id).filter(({ illusion }) => illusion.missesCaster);
  const swells = illusionsBy(field, attacker.id).filter(
    ({ illusion, victim }) => illusion.falseDamage && victim === target,
  );
  const { barriers, flight, stealth, statuses } = target.body;
  if (shields.length + swells.length === 0 || barriers.length > 0 || flight || stealth) return [];
  const effects = effectsOfHit(field, attacker, target, jutsu);
  const canSeemToMiss =
    !isCalledShot &&
    !jutsu.rounds &&
    !(attacker.body.coat && jutsu.discipline === 'taijutsu') &&
    !statuses.some((held) => dousedBy(jutsu)(held, entryOfStatus(field, held))) &&
    effects.every((effect) => leavesNoSign(field, effect));
  const canSwell = !effects.some((effect) => restsOnDamage(field, effect));
  return [
    ...(canSeemToMiss ? shields : []).map(({ held }): Lie => ({ veil: held.id, kind: 'miss' })),
    ...(canSwell ? swells : []).map(({ held, illusion }): Lie => ({
      veil: held.id,
      kind: 'inflate',
      percent: illusion.falseDamage ?? 0,
    })),
  ];
}

/** The veil of a genjutsu that this fighter is under now. */
export function veilOver(field: Field, victim: BodyId): string | undefined {
  const held = field.byId.get(victim)?.body.genjutsu ?? [];
  return held.reduce<HeldGenjutsu | undefined>(
    (best, next) => (best && best.until >= next.until ? best : next),
    undefined,
  )?.id;
}

/** Attaches the moderator's own wording of an action's line, for each victim it was written for. */
export function reword(field: Field, happening: Happening, actor: Combatant, target: Combatant | null): void {
  for (const ruled of field.given.rulings.toReversed()) {
    const { ruling } = ruled;
    if (ruling.kind !== 'false-line' || ruling.action !== happening.about || field.usedRulings.has(ruled))
      continue;
    const veil = veilOver(field, ruling.victim);
    if (veil === undefined || (ruling.target !== undefined && ruling.target !== target?.id)) continue;
    field.usedRulings.set(ruled, MODERATOR_ONLY);
    happening.lies.push({
      veil,
      kind: 'reword',
      text: ruling.text ?? '',
      actor: actor.id,
      target: target?.id ?? null,
    });
  }
}
