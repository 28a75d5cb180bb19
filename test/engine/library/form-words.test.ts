import { expect, test } from 'vitest';
import { starterLibrary } from '../../../src/engine/exchange/starter-library.ts';
import { summaryOf } from '../../../src/engine/exchange/summary.ts';
import { acceptForm } from '../../../src/engine/library/form-words.ts';
import { columnsOf, matches, querySchema } from '../../../src/engine/library/search.ts';
import { systemById } from '../../../src/engine/systems/registry.ts';

test('a refusal names a field as its form does, and asks for a blank number to be filled in', () => {
  const { sheet } = systemById('way-of-the-ninja-ap').schemas;
  const typed = { name: 'Bob', team: 'Leaf', hp: 'lots', mhp: '', cp: 100 };
  expect(() => acceptForm(sheet, typed, 'Bob')).toThrow(
    'Bob, HP: This must be a number.\nBob, MHP: Fill this in.',
  );
});

test('the bottom of a range comes just before its top, in the table and in a summary', () => {
  const library = starterLibrary(systemById('way-of-the-ninja-classic'));
  const titles = columnsOf(library.system, matches(library, querySchema.parse({}))).map(({ title }) => title);
  expect(titles.join()).toContain('Least damage,Most damage');
  expect(summaryOf(library, library.catalog.find('Kunai')!)[0]).toMatch(/Least damage: \d+ · Most damage/);
});
