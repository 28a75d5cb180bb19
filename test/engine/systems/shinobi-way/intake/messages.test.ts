import { describe, expect, it } from 'vitest';
import { read } from './arena.ts';
import { MESSAGES } from './messages.ts';

describe.each(Object.entries(MESSAGES))('%s', (_, messages) => {
  it.each(messages.map(([message, ...reading]) => ({ message, reading })))(
    '$message',
    ({ message, reading }) => {
      const { written, queries, warnings } = read(message);
      const marked = (mark: string) =>
        reading.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
      expect({ written, queries: queries.map(({ words }) => words), warnings }).toEqual({
        written: reading.filter((line) => !/^[?!]/.test(line)),
        queries: marked('?'),
        warnings: marked('!').map((text) => expect.stringContaining(text)),
      });
    },
  );
});
