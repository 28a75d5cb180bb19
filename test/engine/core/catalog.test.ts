import { expect, test } from 'vitest';
import { createCatalog, findKind } from '../../../src/engine/core/catalog.ts';

const catalog = createCatalog([
  { kind: 'jutsu', name: 'Jab' },
  { kind: 'jutsu', name: "Lion's Gōka", nicknames: ['Lion', 'Jab'] },
  { kind: 'weapon', name: 'Spear' },
]);

test.each(["lion's goka", 'LION’S\u00a0 GŌKA ', 'Lions Go\u200bka', 'lion'])(
  '%j finds its entry',
  (typed) => {
    expect(catalog.find(typed)?.name).toBe("Lion's Gōka");
  },
);

test("one entry's name wins over another's nickname", () => {
  expect(catalog.find('jab')?.name).toBe('Jab');
});

test('an entry of another kind is not found', () => {
  expect(findKind(catalog, 'weapon', 'Spear')).toBeDefined();
  expect(findKind(catalog, 'jutsu', 'Spear')).toBeUndefined();
});
