import { expect, test } from 'vitest';
import { formSchemaOf } from '../../../src/engine/library/form-schema.ts';
import { systemById } from '../../../src/engine/systems/registry.ts';
import { besideBlanks, faultInWords } from '../../../src/renderer/forms/faults.ts';

const schema = formSchemaOf(systemById('shinobi-way').schemas.entry);
const typed = {
  kind: 'jutsu',
  name: 'Spark',
  effects: [{ apply: '' }, { apply: 'Burn', rounds: 'x' }],
  dmg: 1,
};
const at = (...path: (string | number)[]) => ({ severity: 'error' as const, path, message: 'Wrong.' });

test.each([
  [at('effects', 0, 'apply'), 'At Effects › 1 › Status: Fill this in.'],
  [at('effects', 1, 'rounds'), 'At Effects › 2 › Rounds: Wrong.'],
  [at('dmg'), 'At dmg: Wrong.'],
  [at(), 'Wrong.'],
])("a fault is told in the form's words: $1", (fault, words) => {
  expect(faultInWords(fault, schema, typed)).toBe(words);
});

test('a blank inside an effect is no fault until the form is done', () => {
  const wrong = at('effects', 1, 'rounds');
  expect(besideBlanks([at('effects', 0, 'apply'), wrong], typed)).toEqual([wrong]);
});
