import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playScript, trueRecord } from '../../../../src/engine/battle/play-script.ts';
import { openScript } from '../../../../src/engine/battle/script.ts';
import { postStyleSchema } from '../../../../src/engine/post/style.ts';

const folder = new URL('../../../cases/', import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(name, folder), 'utf8'));
const cases = readdirSync(folder).filter((name) => !name.includes('.expected.'));

test.each(cases)('%s gives its expected record', (name) => {
  const played = playScript(openScript(read(name), 'seed'), postStyleSchema.parse({ markup: 'forumotion' }));
  expect(trueRecord(played)).toMatchObject(read(name.replace('.json', '.expected.json')));
});
