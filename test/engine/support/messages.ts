import { describe, expect, it } from 'vitest';
import { situationOf } from '../../../src/engine/battle/battle.ts';
import { openScript } from '../../../src/engine/battle/script.ts';
import type { Situation, System } from '../../../src/engine/core/system.ts';
import { play, type TestScript } from './play.ts';

/**
 * A message and its right reading: each order as it is written back, then "?" and the words of each query, then "!"
 * and a part of each warning. All such messages are model-written and model-labelled.
 */
export type Labelled = [message: string, ...reading: string[]];

/** The round that follows the script's last, with the whole catalog to read from. */
export function situationAfter(system: System, script: TestScript): Situation {
  const { battle, library } = openScript({ ...script, system: system.id }, 'test');
  const opening = { ...situationOf(battle), catalog: library.catalog };
  const state = play(system, script).at(-1)?.state ?? opening.state;
  return { ...opening, round: opening.round + script.rounds.length, state };
}

export function checkMessages(
  system: System,
  situation: Situation,
  from: string,
  groups: Record<string, Labelled[]>,
) {
  describe.each(Object.entries(groups))('%s', (_, messages) => {
    it.each(messages.map(([message, ...reading]) => ({ message, reading })))(
      '$message',
      ({ message, reading }) => {
        const read = (text: string) =>
          system.readOrders({ from, text, answers: [], previous: null }, situation);
        const { orders, parts } = read(message);
        const written = system.writeOrders(orders, from, situation);
        const marked = (mark: string) =>
          reading.filter((line) => line.startsWith(mark)).map((line) => line.slice(1));
        expect({
          written,
          queries: parts.flatMap((part) => (part.status === 'query' ? part.words : [])),
          warnings: parts.flatMap((part) => (part.status === 'understood' ? part.warnings : [])),
        }).toEqual({
          written: reading.filter((line) => !/^[?!]/.test(line)),
          queries: marked('?'),
          warnings: marked('!').map((text) => expect.stringContaining(text)),
        });
        expect(read(written.join('\n')).orders).toEqual(orders);
      },
    );
  });
}
