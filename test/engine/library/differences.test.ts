import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readJson } from '../../../src/engine/core/json.ts';
import { differences, rewritten, toText, withChanges } from '../../../src/engine/library/differences.ts';

const key = fc.constantFrom('a', 'b', 'c', 'constructor');
const { fields } = fc.letrec((tie) => ({
  fields: fc.dictionary(key, tie('value'), { noNullPrototype: true }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 2.9, null, true, '', '// text'),
    fc.array(tie('value'), { maxLength: 3 }),
    tie('fields'),
  ),
}));

test('the differences between two values turn one into the other, as a value and as commented text', () => {
  fc.assert(
    fc.property(fields, fields, (before, after) => {
      expect(withChanges(before, differences(before, after))).toEqual(after);
      const text = rewritten(`// Kept\n${toText(before)}`, before, after);
      expect(text).toContain('// Kept');
      expect(readJson(text, 'The text')).toEqual(after);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a field called __proto__ changes nothing outside its value', () => {
  withChanges({}, differences({}, JSON.parse('{ "__proto__": { "leaked": true } }')));
  expect({}).not.toHaveProperty('leaked');
});
