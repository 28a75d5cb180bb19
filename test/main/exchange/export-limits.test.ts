import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { importLimitPassed } from '../../../src/engine/exchange/export.ts';
import { startApp, unwrap } from '../support/app.ts';
import { newForum } from './importing.ts';

test('a file at the import limits passes neither', () => {
  expect(importLimitPassed(50_000, 20_000_000)).toBeNull();
  expect(importLimitPassed(50_001, 0)).toBe('50,000 entries');
  expect(importLimitPassed(1, 20_000_001)).toBe('20 MB');
});

/** Text that does not compress. */
const noise = (seed: string) => createHash('shake128', { outputLength: 2_850 }).update(seed).digest('base64');

test('a catalog too large to import makes no pack or battle file, and its spreadsheet says so', async () => {
  const app = await startApp();
  const forum = await newForum('shinobi-way', app);
  const csv = (text: string) => unwrap(forum.exchange.csv.$post({ param: forum.param, json: { text } }));
  for (const half of ['East', 'West']) {
    const names = Array.from({ length: 2_800 }, (_, index) => `${half} ${index}`);
    await forum.take(['Name,Kind,Notes', ...names.map((name) => `${name},status,${noise(name)}`)].join('\n'));
  }
  await expect(forum.pack()).rejects.toThrow('No pack was made: it would be over the import limit of 20 MB.');
  expect((await csv('')).limitPassed).toBe('20 MB');
  expect((await csv('Barrier')).limitPassed).toBeNull();

  const sheets = ['Joe', 'Mike'].map((name) => ({ name, team: name, rank: 'B' }));
  const { id } = await unwrap(app.api.battles.$post({ json: { ...forum.param, title: 'Duel', sheets } }));
  await expect(unwrap(app.api.handover[':id'].file.$get({ param: { id } }))).rejects.toThrow('over 20 MB');
}, 120_000);
