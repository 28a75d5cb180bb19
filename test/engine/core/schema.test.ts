import { expect, test } from 'vitest';
import { z } from 'zod';
import { readJson } from '../../../src/engine/core/json.ts';
import { Refusal } from '../../../src/engine/core/refusal.ts';
import { accept, nameSchema, oneOf } from '../../../src/engine/core/schema.ts';

const schema = z.strictObject({
  name: nameSchema,
  rank: oneOf(['A', 'B', 'C']).optional(),
  speed: z.int().min(1).max(99).optional(),
  share: z.number().positive().optional(),
  unarmed: z.boolean().optional(),
  effects: z
    .array(
      z.union([z.strictObject({ apply: z.string(), rounds: z.int() }), z.strictObject({ heal: z.int() })]),
    )
    .max(2)
    .optional(),
});

const accepted = (fields: object) => accept(schema, { name: 'Jab', ...fields }, 'Jab');

test.each([
  [{ name: undefined }, 'name: This is missing.'],
  [{ name: '  ' }, 'name: A name is needed.'],
  [{ name: 'two\nlines' }, 'name: A name fits on one line.'],
  [{ name: 4 }, 'name: This must be text.'],
  [{ rank: 'Z' }, 'rank: This must be A, B or C.'],
  [{ speed: '5' }, 'speed: This must be a number.'],
  [{ speed: 1.5 }, 'speed: This must be a whole number.'],
  [{ speed: 0 }, 'speed: 1 is the least allowed.'],
  [{ speed: 100 }, 'speed: 99 is the most allowed.'],
  [{ share: 0 }, 'share: This must be above 0.'],
  [{ unarmed: 'yes' }, 'unarmed: This must be true or false.'],
  [{ sped: 5 }, 'sped: There is no field called "sped" here. Check its spelling.'],
  [{ effects: {} }, 'effects: This must be a list in [ ].'],
  [{ effects: [{ heal: 1 }, { heal: 1 }, { heal: 1 }] }, 'effects: 2 in the list is the most allowed.'],
  [{ effects: [{ heal: 1 }, { heal: 'lots' }] }, 'effects[1].heal: This must be a number.'],
  [{ effects: [{ apply: 'Burn' }] }, 'effects[0].rounds: This is missing.'],
])('%j is refused with its place and cause', (fields, message) => {
  expect(() => accepted(fields)).toThrow(new Refusal(`Jab, ${message}`));
});

test('a word is taken in any letter case, and a name without the space around it', () => {
  expect(accepted({ name: ' Jab ', rank: ' b' })).toEqual({ name: 'Jab', rank: 'B' });
});

test('an unknown kind is refused with the kinds there are', () => {
  const entry = z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('jutsu') }),
    z.object({ kind: z.literal('weapon') }),
  ]);
  expect(() => accept(entry, { kind: 'spell' }, 'Jab')).toThrow(
    new Refusal('Jab, kind: This must be jutsu or weapon.'),
  );
});

test('a long list of faults stops at ten and counts the rest', () => {
  const strays = Object.fromEntries(Array.from({ length: 13 }, (_, at) => [`field${at}`, 1]));
  expect(() => accepted(strays)).toThrow(/^(Jab, field\d: .*\n){10}…and 3 more\.$/);
});

test('JSON may have comments and trailing commas', () => {
  expect(readJson('{ /* why */ "a": [1,], // so\r\n}', 'The file')).toEqual({ a: [1] });
});

test('broken JSON is refused with its line and column', () => {
  expect(() => readJson('{\n  "a": 1\n  "b": 2\n}', 'The file')).toThrow(
    new Refusal('The file, line 3, column 3: this is not JSON (comma expected).'),
  );
});
