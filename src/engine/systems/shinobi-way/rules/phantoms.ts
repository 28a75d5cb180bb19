import { findKind } from '../../../core/catalog.ts';
import { worked } from '../../../core/working.ts';
import { begin, isPaused } from '../round/clock.ts';
import { isIn, type Combatant, type Field } from '../round/field.ts';
import { obstacleTo } from '../round/obstacles.ts';
import { happen, inTheOpen, nameOf, note, report } from '../round/record.ts';
import type { Slot, Track } from '../round/slot.ts';
import { newSlot, trackFor } from '../round/tracks.ts';
import type { Jutsu } from '../schemas/entries.ts';
import type { Blow, Side } from '../telling/happening.ts';
import { attackStats, plainUpTo } from './attack-roll.ts';
import { wouldAnswer } from './conditionals.ts';
import { priceOf, recordPayment } from './costs.ts';
import { damageOf } from './damage.ts';
import { illusionsBy, reword, type WovenIllusion } from './illusions.ts';
import { rollTerms } from './modifiers.ts';

/** An action that only an illusion's victim sees. It runs on a clock of its own, so nothing true depends on it. */

function phantomOf(field: Field, caster: Combatant): (WovenIllusion & { jutsu: Jutsu }) | undefined {
  return illusionsBy(field, caster.id).flatMap((woven) => {
    const jutsu = findKind(field.catalog, 'jutsu', woven.illusion.phantom ?? '');
    return jutsu ? [{ ...woven, jutsu }] : [];
  })[0];
}

/** It takes the place of an action left unused, since a fifth would give it away. */
export function beginPhantom(field: Field, own: Track): void {
  const { owner } = own;
  const [unused] = own.waiting;
  if (own.id !== owner.id || unused?.origin !== 'empty' || !field.dice || isPaused(field, own)) return;
  const phantom = phantomOf(field, owner);
  const id = `${owner.id}/phantom`;
  if (!phantom || field.tracks.some((track) => track.id === id)) return;
  const track = Object.assign(trackFor(field, id, owner), {
    clock: own.clock,
    planned: own.planned,
    shifts: own.shifts,
  });
  const action = { do: 'use', entry: phantom.jutsu.name, target: phantom.victim.id } as const;
  begin(field, track, newSlot(field, owner, { id: unused.id, origin: 'phantom', action }));
}

function wouldBeCaughtOut(field: Field, slot: Slot, victim: Combatant, jutsu: Jutsu): boolean {
  const { owner: caster } = slot;
  const obstacle = obstacleTo(field, slot);
  const hasDoubles = field.combatants.some(
    (other) =>
      other !== victim && other.body.owner === victim.id && other.body.kind.endsWith('clone') && isIn(other),
  );
  const { flight, stealth, barriers } = victim.body;
  const inPlainView = [
    flight,
    stealth,
    barriers.length,
    field.protectors.has(victim.id),
    caster.body.flight,
    caster.body.stealth,
  ];
  const slotIsTaken = field.slots.some((other) => other.id === slot.id && other.origin === 'forced');
  return (
    (obstacle !== null && obstacle.isPublic) ||
    hasDoubles ||
    slotIsTaken ||
    inPlainView.some(Boolean) ||
    wouldAnswer(field, victim, caster, jutsu)
  );
}

export function showPhantom(field: Field, slot: Slot): void {
  const { owner: caster, id } = slot;
  const phantom = phantomOf(field, caster);
  if (
    !phantom ||
    phantom.victim.id !== slot.action.target ||
    wouldBeCaughtOut(field, slot, phantom.victim, phantom.jutsu)
  )
    return;
  const { victim, jutsu, held } = phantom;
  const [accuracy, dodge] = attackStats(jutsu);
  // The dice are placeholders: each telling draws false ones that fit a hit.
  const side = (label: string, address: string, terms: Side['terms']): Side => ({
    label,
    address,
    terms,
    die: 0,
  });
  const blow: Blow = {
    kind: 'blow',
    target: victim.id,
    outcome: 'hit',
    contest: {
      first: side('Attack', `${id}/attack`, [
        ...rollTerms(field, caster, accuracy),
        ...(jutsu.accuracy ? [{ label: jutsu.name, add: jutsu.accuracy, basis: 'forum' } as const] : []),
      ]),
      second: side('Dodge', `${id}/defence/${victim.id}`, rollTerms(field, victim, dodge)),
      plainUpTo: plainUpTo(field, caster, victim),
    },
    damage: damageOf(field, caster, victim, jutsu, 'plain'),
    absorbed: 0,
  };
  const happening = happen(field, inTheOpen(id), [
    nameOf(caster),
    ` uses ${jutsu.name} on ${victim.profile.name}:`,
  ]);
  Object.assign(happening, { timing: slot.timing, onlyBehind: held.id }).beats.push(blow);
  reword(field, happening, caster, victim);

  const price = priceOf(field, caster, jutsu, inTheOpen(id));
  if (price) {
    const payment = Object.assign(recordPayment(field, price, inTheOpen(id)), { onlyBehind: held.id });
    payment.beats.push({
      kind: 'change',
      who: caster.id,
      pool: price.pool,
      by: -price.amount,
      wanted: -price.amount,
      says: 'nothing',
    });
  }
  report(field, id, `${caster.profile.name} seems to use ${jutsu.name} on ${victim.profile.name}`);
  note(
    field,
    id,
    worked(
      'Illusion',
      'house',
      `This never happens. Only the victim of ${held.name}, and the thread, are told of it`,
    ),
  );
  slot.result = { outcome: 'done', targets: [victim], damage: null, notes: ['phantom'] };
}
