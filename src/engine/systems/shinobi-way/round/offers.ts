import type { RulingField, RulingOffer } from '../../../core/rulings.ts';
import { isOffensive } from '../rules/conditionals.ts';
import { conditionalId } from '../schemas/orders.ts';
import { POOL_NAMES, ROLL_STAT_NAMES, STAT_NAMES } from '../schemas/terms.ts';
import { isUncalled } from '../state.ts';
import { bodyName, isAttack, jutsuOf } from './actions.ts';
import { isClone, isFighter, ordersOf, type Combatant, type Field } from './field.ts';
import type { Slot } from './slot.ts';

/** The rulings that the screen can offer, each as a small form. */

const choice = (
  name: string,
  label: string,
  options: Record<string, string>,
  optional = false,
): RulingField => ({
  name,
  label,
  optional,
  type: 'choice',
  options: Object.entries(options).map(([value, text]) => ({ value, label: text })),
});
const among = (name: string, label: string, bodies: readonly Combatant[], optional = false): RulingField => ({
  name,
  label,
  optional,
  type: 'choice',
  options: bodies.map(({ id, profile }) => ({ value: id, label: profile.name })),
});
const offer = (label: string, fixed: RulingOffer['fixed'], ...fields: RulingField[]): RulingOffer => ({
  label,
  fixed,
  fields,
});
const optionalNumber = (name: string, label: string, hint?: string): RulingField => ({
  name,
  label,
  hint,
  type: 'number',
  optional: true,
});

const STATUS: RulingField = { name: 'status', label: 'Status', type: 'entry', entryKinds: ['status'] };
const AMOUNT = optionalNumber('amount', 'Amount', 'For a Burn, the HP it takes each round.');
const ROUNDS = optionalNumber('rounds', 'Rounds');
const WHEN = optionalNumber('tick', 'At tick', "0 is the round's start. Leave it blank for the round's end.");
const SECRET: RulingField = {
  name: 'secret',
  label: 'Tell only their player',
  type: 'tick-box',
  optional: true,
};
const OUTCOME = choice('outcome', 'Outcome', {
  hit: 'Hit',
  crit: 'Critical hit',
  dodged: 'Dodged',
  countered: 'Countered',
  fizzled: 'Fizzles',
});
const EFFECT = choice('outcome', 'The effect', { lands: 'Lands', resisted: 'Is resisted' });
const POOL = choice('pool', 'Pool', POOL_NAMES);
const STAT = choice('stat', 'It changes', STAT_NAMES, true);
const ROLLS = choice('stat', 'Rolls', ROLL_STAT_NAMES);
const OPPOSES = choice('againstStat', 'Who rolls', ROLL_STAT_NAMES);
const PRESENCE = choice('presence', 'They are', {
  ko: 'Knocked out',
  fled: 'Fled',
  surrendered: 'Surrendered',
  in: 'In the battle',
});
const FALSE_TEXT = 'Write "300 damage" and the false ledger follows.';

export function answerOffer(action: string, target: Combatant): RulingOffer {
  return offer(
    'Say what happens',
    { kind: 'answer', action, target: target.id },
    { name: 'text', label: 'What happens', type: 'text', hint: "It goes into the action's line." },
    optionalNumber('hp', `Change to ${target.profile.name}'s HP`, 'Below 0 is damage.'),
    { ...STATUS, optional: true },
    AMOUNT,
    ROUNDS,
  );
}

/** The fighters who were under a lasting genjutsu at some time this round. */
export function victimsOf(field: Field): Combatant[] {
  return field.combatants.filter(({ id }) =>
    field.veilsSeen.some(({ kind, fighter }) => kind === 'illusion' && fighter === id),
  );
}

/** `shown` is the action's line as the thread has it, to start a rewording from. */
export function actionOffers(
  field: Field,
  slot: Slot,
  victims: readonly Combatant[],
  shown: () => string,
): RulingOffer[] {
  const { id: action, jutsu, result, timing } = slot;
  const targets = result?.targets ?? [];
  const onWhom = targets.length > 1 ? [among('target', 'Only on', targets, true)] : [];
  const offers: RulingOffer[] = [];
  if (slot.origin !== 'phantom') {
    if (isAttack(field, slot))
      offers.push(offer('Force the outcome', { kind: 'outcome', action }, OUTCOME, ...onWhom));
    else offers.push(offer('Make it fizzle', { kind: 'outcome', action, outcome: 'fizzled' }));
    if (typeof result?.damage === 'number') {
      offers.push(
        offer(
          'Change the damage',
          { kind: 'damage', action },
          { name: 'damage', label: 'Damage', type: 'number', initial: result.damage },
          ...onWhom,
        ),
      );
    }
    if (slot.action.place ?? jutsu?.effects?.some(({ save }) => save))
      offers.push(offer('Force the effect', { kind: 'effect', action }, EFFECT, ...onWhom));
    if (jutsu)
      offers.push(
        offer('Change the cost', { kind: 'cost', action }, { name: 'cost', label: 'Cost', type: 'number' }),
      );
    offers.push(
      offer(
        'Force the tick',
        { kind: 'tick', action },
        { name: 'tick', label: 'Tick', type: 'number', initial: timing?.tick },
      ),
    );
    if (jutsu?.sense === 'visual')
      offers.push(offer('Block eye contact', { kind: 'obstruct', action }, ...onWhom));
  }
  if (victims.length > 0 && field.dice) {
    const text: RulingField = {
      name: 'text',
      label: 'The false line',
      type: 'text',
      optional: true,
      initial: shown(),
      hint: `${FALSE_TEXT} Leave it blank to leave the action out.`,
    };
    offers.push(
      offer(
        'Reword it in the false post',
        { kind: 'false-line', action },
        among('victim', 'As seen by', victims),
        text,
        ...onWhom,
      ),
    );
  }
  return offers;
}

export function conditionalOffers(field: Field, fighter: Combatant): [string, RulingOffer][] {
  return ordersOf(field, fighter.id).conditionals.flatMap(({ use }, index): [string, RulingOffer][] => {
    const jutsu = jutsuOf(field, { do: 'use', entry: use });
    const action = conditionalId(fighter.id, index);
    return jutsu && isOffensive(field, jutsu)
      ? [[action, offer('Approve this offensive conditional', { kind: 'approve', action })]]
      : [];
  });
}

const ELIGIBILITY =
  'They have posted in the topic, were in the country when the battle began, and are within reach of the call: ' +
  'the village, branch or person called, only the outskirts from the outskirts, the whole country from the gate.';

function joiningOffers(field: Field): RulingOffer[] {
  const waiting = field.combatants.filter((other) => isFighter(other) && isUncalled(other.body));
  if (waiting.length === 0 || field.calls.length === 0) return [];
  const calls = field.calls.map(({ id, by, caller, round }): [string, string] => [
    id,
    `${bodyName(field, caller)}'s ${by}, round ${round}`,
  ]);
  const eligible: RulingField = {
    name: 'eligible',
    label: 'They may join',
    type: 'tick-box',
    hint: ELIGIBILITY,
  };
  return [
    offer(
      'Answer a call for help',
      { kind: 'answer-call' },
      among('who', 'Who answers', waiting),
      choice('call', 'The call', Object.fromEntries(calls)),
      eligible,
    ),
  ];
}

export function roundOffers(field: Field, victims: readonly Combatant[]): RulingOffer[] {
  const bodies = field.combatants.filter((other) => !isClone(other));
  const who = among('who', 'Who', bodies);
  const text = (label: string, hint?: string): RulingField => ({ name: 'text', label, hint, type: 'text' });
  const held = [...field.given.state.bodies, ...bodies.map(({ body }) => body)].flatMap(
    ({ statuses, genjutsu }) => [...statuses, ...genjutsu],
  );
  const removable = choice(
    'status',
    'Status or genjutsu',
    Object.fromEntries(held.map(({ name }) => [name, name])),
  );
  return [
    offer(
      'Change a pool',
      { kind: 'pool' },
      who,
      POOL,
      { name: 'by', label: 'By', type: 'number', hint: 'Below 0 takes away.' },
      WHEN,
      SECRET,
    ),
    offer('Add a status', { kind: 'status' }, who, STATUS, AMOUNT, ROUNDS, WHEN, SECRET),
    ...(held.length > 0 ? [offer('Remove a status', { kind: 'remove-status' }, who, removable, WHEN)] : []),
    offer(
      'Invent a status',
      { kind: 'invent-status' },
      who,
      { name: 'name', label: 'Name', type: 'text' },
      STAT,
      optionalNumber('add', 'By'),
      optionalNumber('hpEachRound', 'HP each round', 'Below 0 is damage.'),
      ROUNDS,
      WHEN,
      SECRET,
    ),
    offer('Add a free action', { kind: 'free-action' }, who, text('What they do'), WHEN, SECRET),
    offer(
      'Make an opposed roll',
      { kind: 'opposed-roll' },
      who,
      ROLLS,
      among('against', 'Against', bodies),
      OPPOSES,
      text('What for'),
      WHEN,
      SECRET,
    ),
    ...(victims.length > 0
      ? [
          offer(
            'Add a phantom line',
            { kind: 'phantom' },
            among('victim', 'As seen by', victims),
            among('who', 'Who seems to act', bodies),
            text('The false line', FALSE_TEXT),
            WHEN,
          ),
        ]
      : []),
    ...joiningOffers(field),
    offer('Take someone out, or bring them back', { kind: 'presence' }, who, PRESENCE, WHEN),
    offer('End in a truce', { kind: 'truce' }, WHEN),
  ];
}
