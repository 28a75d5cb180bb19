import type { RulingField, RulingOffer } from '../../core/rulings.ts';
import { POOL_NAMES, POOLS } from './entry.ts';
import { postingOrder, type Damage, type Fight } from './fight.ts';
import type { Action } from './posting.ts';

const SIGN_HINT = 'A minus sign takes away.';

export function outcomeOffer({ slot }: Action): RulingOffer {
  const options = [
    { value: 'dodged', label: 'It misses' },
    { value: 'grazed', label: 'It grazes' },
    { value: 'hit', label: 'It lands in full' },
  ];
  return {
    label: 'Decide the outcome',
    fixed: { type: 'outcome', slot },
    fields: [{ name: 'outcome', label: 'Outcome', type: 'choice', options }],
  };
}

export function damageOffer({ slot }: Action, { hp, stamina }: Damage): RulingOffer {
  return {
    label: 'Set the damage',
    fixed: { type: 'damage', slot },
    fields: [
      { name: 'hp', label: 'HP lost', type: 'number', initial: hp },
      { name: 'stamina', label: 'Stamina lost', type: 'number', initial: stamina },
    ],
  };
}

export function influenceOffer({ slot }: Action): RulingOffer {
  const hint = `A charge, the ground, a set-up. ${SIGN_HINT}`;
  return {
    label: 'Add an outside influence',
    fixed: { type: 'influence', slot },
    fields: [{ name: 'amount', label: 'Added to the damage', hint, type: 'number' }],
  };
}

export function costOffer({ slot }: Action, initial: number): RulingOffer {
  return {
    label: 'Set the cost',
    fixed: { type: 'cost', slot },
    fields: [{ name: 'amount', label: 'Cost', type: 'number', initial }],
  };
}

export function effectOffer({ slot }: Action, target: string): RulingOffer {
  const changes = POOLS.map((pool): RulingField => {
    const label = `Change to ${target}'s ${POOL_NAMES[pool]}`;
    return { name: pool, label, hint: SIGN_HINT, type: 'number', optional: true };
  });
  return {
    label: 'Rule on its effect',
    fixed: { type: 'effect', slot },
    fields: [{ name: 'text', label: 'What happens', type: 'text' }, ...changes],
  };
}

/** The rulings that any post can take. */
export function generalOffers(fight: Fight): RulingOffer[] {
  const order = postingOrder(fight);
  const options = order.map(({ id, sheet }) => ({ value: id, label: sheet.name }));
  const fighter: RulingField = { name: 'fighter', label: 'Fighter', type: 'choice', options };
  const pools = POOLS.map((pool) => ({ value: pool, label: POOL_NAMES[pool] }));
  const teams = [...new Set(order.map(({ sheet }) => sheet.team))].map((team) => ({
    value: team,
    label: team,
  }));
  const offer = (label: string, type: string, ...fields: RulingField[]): RulingOffer => ({
    label,
    fixed: { type },
    fields,
  });
  return [
    offer(
      'Change a pool',
      'pool',
      fighter,
      { name: 'pool', label: 'Pool', type: 'choice', options: pools },
      { name: 'by', label: 'Change', hint: SIGN_HINT, type: 'number' },
    ),
    offer('Set a block count', 'blocks', fighter, { name: 'used', label: 'Blocks used', type: 'number' }),
    offer(
      'Start or end a form',
      'form',
      fighter,
      { name: 'form', label: 'Form', type: 'entry', entryKinds: ['form'] },
      { name: 'ends', label: 'End it', type: 'tick-box' },
    ),
    offer('Choose who posts next', 'next', fighter),
    offer('Take a fighter out, or back in', 'out', fighter, {
      name: 'returns',
      label: 'Bring them back',
      type: 'tick-box',
    }),
    offer('End the fight with a winner', 'end', {
      name: 'winner',
      label: 'Winner',
      type: 'choice',
      options: teams,
    }),
    offer('End the fight with no winner', 'end'),
  ];
}
