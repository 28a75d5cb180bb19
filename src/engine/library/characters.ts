import type { FormSchema } from './form-schema.ts';

/** The fields of a sheet that only a battle gives a meaning. */
const BATTLE_FIELDS = ['team', 'start', 'joins'];

export function withoutBattleFields<Value>(fields: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter(([key]) => !BATTLE_FIELDS.includes(key)));
}

/** The schema of a sheet as the roster keeps it. */
export function characterSchemaOf({ properties = {}, required = [], ...sheet }: FormSchema): FormSchema {
  const kept = withoutBattleFields(properties);
  return { ...sheet, properties: kept, required: required.filter((key) => key in kept) };
}
