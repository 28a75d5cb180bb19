import type { RulingField, RulingOffer } from './rulings.ts';
import type { Fighter } from './system.ts';

export type Options = readonly (readonly [value: string, label: string])[];

export const SIGN_HINT = 'A minus sign takes away.';

export function choiceField(name: string, label: string, options: Options): RulingField {
  return { name, label, type: 'choice', options: options.map(([value, text]) => ({ value, label: text })) };
}

export function fighterField(fighters: readonly Fighter[]): RulingField {
  return choiceField(
    'fighter',
    'Fighter',
    fighters.map(({ id, sheet }) => [id, sheet.name]),
  );
}

export function offer(label: string, fixed: RulingOffer['fixed'], ...fields: RulingField[]): RulingOffer {
  return { label, fixed, fields };
}

/** Fills `fighter`, `pool` and `by`. */
export function poolOffer(
  fixed: RulingOffer['fixed'],
  fighters: readonly Fighter[],
  pools: Options,
  ...more: RulingField[]
): RulingOffer {
  const by: RulingField = { name: 'by', label: 'Change by', type: 'number', hint: SIGN_HINT };
  return offer(
    'Change a pool',
    fixed,
    fighterField(fighters),
    choiceField('pool', 'Pool', pools),
    by,
    ...more,
  );
}

/** Fills `winner`, or leaves it out when nobody wins. */
export function endOffer(fixed: RulingOffer['fixed'], fighters: readonly Fighter[]): RulingOffer {
  const teams = [...new Set(fighters.map(({ sheet }) => sheet.team))];
  const winner = choiceField(
    'winner',
    'Winner',
    teams.map((team) => [team, team]),
  );
  return offer('End the battle', fixed, {
    ...winner,
    optional: true,
    hint: 'Leave it blank if nobody wins.',
  });
}
