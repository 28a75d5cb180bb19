import type { BattleEvent } from '../../../core/events.ts';
import { totalOf, type Span } from '../../../core/line.ts';
import type { Plan } from '../../../core/system.ts';
import { worked } from '../../../core/working.ts';
import { describeRuling } from '../describe-ruling.ts';
import type { ShinobiWay } from '../shapes.ts';
import { titleOf } from './announce.ts';
import { isFighter, type Field } from './field.ts';
import { boardOf, isOnBoard } from './lanes.ts';
import { actionOffers, conditionalOffers, roundOffers, victimsOf } from './offers.ts';
import { report } from './record.ts';

const spanText = (span: Span): string =>
  typeof span === 'string'
    ? span
    : span.kind === 'roll'
      ? `${span.sides.map(totalOf).join(' vs ')}, `
      : span.text;

/** An action's line as it reads in `events`, without its tick. */
function lineAbout(events: readonly BattleEvent[], id: string): string {
  const event =
    events.find(
      ({ about, audience, working }) => about === id && audience === 'everyone' && working.length > 0,
    ) ?? events.find(({ about, audience }) => about === id && audience === 'everyone');
  return (event?.line ?? [])
    .map(spanText)
    .join('')
    .replace(/^\[[^\]]*\] /, '');
}

/** What the moderator is shown of a round that has been run, as a plan or for real. */
export function outlookOf(
  field: Field,
  threadEvents: readonly BattleEvent[],
  falsified: ReadonlySet<string>,
): Omit<Plan<ShinobiWay>, 'dice'> {
  const victims = victimsOf(field);
  for (const slot of field.slots.filter(isOnBoard)) {
    const own = report(field, slot.id, titleOf(field, slot));
    if (!slot.result) own.working.push(worked('Outcome', 'ruling', 'It never comes due, and costs nothing'));
    else own.offers = actionOffers(field, slot, victims, () => lineAbout(threadEvents, slot.id));
    own.working.sort(
      (a, b) =>
        Number(a.label === 'Cost' || a.label === 'Chakra Burn') -
        Number(b.label === 'Cost' || b.label === 'Chakra Burn'),
    );
    if (falsified.has(slot.id))
      own.working.push(
        worked('The thread', 'house', lineAbout(threadEvents, slot.id) || 'is not told of this'),
      );
  }
  for (const fighter of field.combatants.filter(isFighter)) {
    for (const [id, offer] of conditionalOffers(field, fighter)) field.reports.get(id)?.offers.push(offer);
  }
  const idle = field.dice ? field.given.rulings.filter((ruled) => !field.usedRulings.has(ruled)) : [];
  const unused = idle.map(({ ruling }) => {
    return {
      fighter: null,
      about: null,
      safeForPlayer: false,
      text: `This ruling changes nothing as the round now goes: ${describeRuling(ruling, field.given)}.`,
    };
  });
  return {
    board: boardOf(field, falsified),
    reports: [...field.reports.values()].filter(({ title }) => title !== ''),
    warnings: [...field.warnings, ...unused],
    offers: roundOffers(field, victims),
  };
}
