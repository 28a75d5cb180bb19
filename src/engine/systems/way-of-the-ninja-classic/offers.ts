import type { RulingField, RulingOffer } from '../../core/rulings.ts';
import type { Fighter } from '../../core/system.ts';
import type { Action } from './action.ts';
import { defenceAgainst } from './contest.ts';
import { POOL_NAMES } from './pools.ts';
import { NUMBER_WORDS, OUTCOME_WORDS, PRESENCE_WORDS, type RuledNumber } from './ruling.ts';

function choice(name: string, label: string, words: readonly (readonly [string, string])[]): RulingField {
  return { name, label, type: 'choice', options: words.map(([value, text]) => ({ value, label: text })) };
}

const on = ({ user, index, entry }: Action): object => ({
  fighter: user.id,
  action: index + 1,
  use: entry.name,
});

const TURNS: RulingField = {
  name: 'turns',
  label: 'Combat turns',
  type: 'number',
  optional: true,
  hint: 'Blank: until cured.',
};

const CONTESTED: Record<ReturnType<typeof defenceAgainst>['by'], RuledNumber[]> = {
  dodge: ['attackBonus', 'dodge'],
  save: ['dc', 'saveBonus'],
  nothing: [],
};

export function effectOffer(action: Action): RulingOffer {
  const hint = 'This goes in the post. To change a pool or a status as well, make another ruling.';
  return {
    label: 'Say what it does',
    fixed: { type: 'effect', ...on(action) },
    fields: [{ name: 'text', label: 'What happens', type: 'text', hint }],
  };
}

export function ailmentOffer(action: Action, status: string): RulingOffer {
  return {
    label: `Set the numbers of ${status}`,
    fixed: { type: 'ailment', ...on(action) },
    fields: [{ name: 'hpPerTurn', label: 'HP lost a turn', type: 'number' }, TURNS],
  };
}

export function actionOffers(action: Action): RulingOffer[] {
  const numbers: RuledNumber[] = [...CONTESTED[defenceAgainst(action.entry).by], 'damage', 'cost', 'turns'];
  return [
    {
      label: 'Force the outcome',
      fixed: { type: 'outcome', ...on(action) },
      fields: [choice('outcome', `${action.entry.name}…`, Object.entries(OUTCOME_WORDS))],
    },
    {
      label: 'Change a number',
      fixed: { type: 'number', ...on(action) },
      fields: [
        choice(
          'number',
          'Count the',
          numbers.map((number) => [number, NUMBER_WORDS[number]]),
        ),
        { name: 'value', label: 'As', type: 'number' },
      ],
    },
    effectOffer(action),
  ];
}

export function turnOffers(fighters: readonly Fighter[]): RulingOffer[] {
  const fighter = choice(
    'fighter',
    'Fighter',
    fighters.map(({ id, sheet }) => [id, sheet.name]),
  );
  const when = choice('when', 'When', [
    ['end', 'At the end of this combat turn'],
    ['start', 'Before anyone acts'],
  ]);
  const status: RulingField = { name: 'status', label: 'Status', type: 'entry', entryKinds: ['status'] };
  const teams = [...new Set(fighters.map(({ sheet }) => sheet.team))];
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
      choice('pool', 'Pool', Object.entries(POOL_NAMES)),
      { name: 'by', label: 'By', type: 'number', hint: 'Below 0 to take away.' },
      when,
    ),
    offer(
      'Give or worsen a status',
      'status',
      fighter,
      status,
      TURNS,
      { name: 'stacks', label: 'Stacks', type: 'number', optional: true, hint: 'Such as the gates opened.' },
      {
        name: 'hpPerTurn',
        label: 'HP lost a turn',
        type: 'number',
        optional: true,
        hint: "Blank: the status's own.",
      },
      when,
    ),
    offer('Cure a status', 'cure', fighter, status, when),
    offer('Set initiative', 'initiative', fighter, { name: 'value', label: 'Initiative', type: 'number' }),
    offer(
      'Take a fighter out or back',
      'presence',
      fighter,
      choice('now', 'Who now', Object.entries(PRESENCE_WORDS)),
      when,
    ),
    offer('End the battle', 'end', {
      ...choice(
        'winner',
        'Winner',
        teams.map((team) => [team, team]),
      ),
      optional: true,
      hint: 'Blank: nobody wins.',
    }),
  ];
}
