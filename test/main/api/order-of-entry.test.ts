import { expect, test } from 'vitest';
import { diceOf, postOf, startApp } from '../support/app.ts';
import { duel, paste } from '../support/duel.ts';

test('tied actions read the same whichever message came first, also after a restart', async () => {
  const app = await startApp();
  const messages = [paste('Joe', 'Bolt on Mike\nEmber on Mike'), paste('Mike', 'Ember on Joe\nBolt on Joe')];
  const first = await app.roll(await app.edit(await app.open(duel([])), ...messages));
  const second = await app.roll(await app.edit(await app.open(duel([])), ...messages.toReversed()));
  await app.restart();
  for (const view of [second, await app.get(first), await app.get(second)]) {
    expect([postOf(view), diceOf(view)]).toEqual([postOf(first), diceOf(first)]);
  }
});
