import { expect, test } from 'vitest';
import { jutsu, openForum } from '../library/forum.ts';
import { startApp } from '../support/app.ts';
import { duel, idle, paste } from '../support/duel.ts';

const crowd = (size: number) =>
  Array.from({ length: size }, (_, index) => ({
    name: `Ninja ${index}`,
    team: `Team ${index % 2}`,
    rank: 'D',
  }));
const overLimit = (limit: string) => ({ code: 'over-limit', message: expect.stringContaining(limit) });

test('a battle takes 64 fighters, and refuses a 65th from the form, a script or a late arrival', async () => {
  const forum = await openForum();
  const full = await forum.startBattle(...crowd(64));
  const refusal = overLimit('at most 64 fighters');
  await expect(forum.startBattle(...crowd(65))).rejects.toMatchObject(refusal);
  await expect(forum.app.open(duel([], { fighters: crowd(65) }))).rejects.toMatchObject(refusal);
  await expect(
    forum.app.edit(full, { type: 'set-sheet', fighter: null, sheet: crowd(65).at(-1) }),
  ).rejects.toMatchObject(refusal);
  expect(await forum.app.list()).toHaveLength(1);
});

test('round 1,000 is played, and round 1,001 is refused however it is reached', async () => {
  const app = await startApp();
  const last = await app.roll(
    await app.edit(await app.open(duel([], { firstRound: 1_000 })), idle('Joe', 'Mike')),
  );
  const limit = /at most 1,?000 rounds/;
  await expect(app.next(last)).rejects.toThrow(limit);
  await expect(app.open(duel([], { firstRound: 1_001 }))).rejects.toThrow(limit);
  await expect(app.open(duel(Array(1_001).fill({})))).rejects.toThrow(limit);
  expect((await app.get(last)).screen).toEqual(last.screen);
});

test('a message may be 100 KB, counted in bytes', async () => {
  const app = await startApp();
  const full = await app.edit(await app.open(duel([])), paste('Joe', 'Rest'.padEnd(100_000)));
  for (const message of ['Rest'.padEnd(100_001), '火'.repeat(33_334)]) {
    await expect(app.edit(full, paste('Mike', message))).rejects.toMatchObject(
      overLimit('Mike is over the limit of 100 KB'),
    );
  }
});

test("a script's catalog is refused past 50,000 entries", async () => {
  const app = await startApp();
  await expect(app.open(duel([], { catalog: Array(50_001).fill({}) }))).rejects.toThrow(
    /at most 50,?000 entries/,
  );
});

test("an entry's formula may have 500 characters", async () => {
  const forum = await openForum();
  const healing = (length: number) =>
    jutsu(`Mend ${length}`, { effects: [{ heal: `damage${'+ 1'.padStart(length - 6)}` }] });
  await forum.add(healing(500));
  await expect(forum.add(healing(501))).rejects.toThrow('A formula has at most 500 characters.');
});

test.each([9, 40, 300, 1_000])(
  'effects nested %i deep are refused in code, and kept as a draft',
  async (depth) => {
    const forum = await openForum();
    const id = await forum.add(jutsu('Onion'));
    const effects = `${'[{"if":"1","then":'.repeat(depth - 1)}[{"heal":1}]${'}]'.repeat(depth - 1)}`;
    await forum.write(id, JSON.stringify(jutsu('Onion', { effects: null })).replace('null', effects));
    expect(await forum.view(id)).toMatchObject({
      isDraft: true,
      problems: [{ message: expect.stringMatching(/at most 8 deep/) }],
    });
  },
);
