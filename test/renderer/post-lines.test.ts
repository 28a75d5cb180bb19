import { expect, test } from 'vitest';
import { parsePost } from '../../src/renderer/preview/parse-post.ts';
import { linesOf } from '../../src/renderer/preview/post-node.ts';

const lines = (text) => linesOf(parsePost(text, 'forumotion'));
const keys = (text) => lines(text).map(({ key }) => key);

test('a post breaks after each line and around each block, and keeps its blank lines', () => {
  expect(lines('[center]Top[/center]\n[b]Joe[/b] hits.\n\nEnd').map(({ nodes }) => nodes)).toMatchObject([
    [{ kind: 'align' }],
    [{ kind: 'bold' }, ' hits.\n'],
    ['\n'],
    ['End'],
  ]);
});

test('lines that read the same have keys of their own', () => {
  expect(new Set(keys('Rest\nRest\nRest\n')).size).toBe(3);
});

test('a line keeps its key when one is added above, and a spoiler when its text changes', () => {
  const before = keys('Jab\n[spoiler]300[/spoiler]');
  expect(keys('Thrust\nJab\n[spoiler]250[/spoiler]').slice(1)).toEqual(before);
});
