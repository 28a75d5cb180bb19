import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { finished } from '../../../src/engine/core/slices.ts';
import { gridOf } from '../../../src/engine/exchange/export.ts';
import { SYSTEMS } from '../../../src/engine/systems/registry.ts';
import { csvOf } from '../../../src/main/reading/delimited.ts';
import { read } from './reading.ts';

const PIECES = [
  '=1+1',
  '+A1',
  '-2+3',
  '@SUM(A1)',
  '＝1',
  "'",
  '"',
  ',',
  ';',
  '|',
  '\t',
  '\n',
  '\r',
  ' ',
  '\u00a0',
  '\ufeff',
  '\0',
  '\ud800',
  'None',
  'n/a',
  '-',
  '1/2',
  '1.234',
  '007',
  'TRUE',
  'Total',
  'Name',
  'Rank: B',
  '[b]',
  '["',
  '{',
  '```',
  'e\u0301',
  '風',
  '🔥',
  'x',
];
const hostile = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join(''));
const hostileName = hostile.map((text) => text.replace(/\p{Cc}/gu, '').trim() || 'Plain');

describe.each(SYSTEMS)('$name', (system) => {
  const starter = system.starterCatalog.map((entry) => system.schemas.entry.parse(entry));

  test('the starter catalog comes back from its CSV unchanged', async () => {
    const { entries, rows } = await read(finished(csvOf(finished(gridOf(system, starter)))), {
      system: system.id,
    });
    expect(entries).toEqual(starter);
    expect(rows.filter(({ outcome }) => outcome !== 'unchanged')).toEqual([]);
  });

  test('any entry with any text comes back the same, and no cell is a formula', async () => {
    const texts = fc.record({
      name: hostileName,
      description: hostile,
      notes: hostile,
      nicknames: fc.array(hostileName, { maxLength: 3 }),
    });
    const property = fc.asyncProperty(fc.constantFrom(...starter), texts, async (base, text) => {
      const entry = system.schemas.entry.parse({ ...base, ...text });
      const csv = finished(csvOf(finished(gridOf(system, [entry]))));
      expect((await read(csv, { system: system.id })).entries).toEqual([entry]);
      const cells = [...Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat(), ...csv.split(/[;\n]/)];
      expect(
        cells.filter((cell) => /^(?:[=@＝\t\r]|[+-]\S)/.test(cell) && Number.isNaN(Number(cell))),
      ).toEqual([]);
    });
    await fc.assert(property, { seed: 5, numRuns: 400 });
  }, 60_000);
});

test('a number with three decimals, and a share that Excel would make a date of, are written safely', async () => {
  const [shinobi, guide] = ['shinobi-way', 'fight-guide'].map((id) =>
    SYSTEMS.find((system) => system.id === id)!,
  );
  const pike = { kind: 'weapon', name: 'Pike', damage: 1.234 };
  expect((await read(finished(csvOf(finished(gridOf(shinobi!, [pike])))))).entries).toEqual([pike]);
  const wall = { kind: 'jutsu', name: 'Wall', taken: '1/2' };
  expect(finished(csvOf(finished(gridOf(guide!, [wall]))))).toMatch(/^\ufeffKind,Name,.*\r\n.*,'1\/2,/);
});
