import { describe, expect, test } from 'vitest';
import { MODERATOR_ONLY, THREAD, type Audience } from '../../../src/engine/core/audience.ts';
import type { Account, BattleEvent, Standing } from '../../../src/engine/core/events.ts';
import { eventsAbout, privateView, threadView, type View } from '../../../src/engine/core/view.ts';

const event = (text: string, audience: Audience, ...changes: [string, string, number][]): BattleEvent => ({
  about: '@Joe/1',
  audience,
  line: text === '' ? [] : [text],
  changes: changes.map(([who, pool, by]) => ({ who, pool, by })),
  working: [],
});

const standing = (name: string, hp: number, more: Partial<Standing> = {}): Standing => ({
  id: `@${name}`,
  owner: `@${name}`,
  name,
  team: name,
  audience: 'everyone',
  out: null,
  pools: [
    { pool: 'HP', start: 100, end: hp, max: 100, audience: 'everyone' },
    { pool: 'CP', start: 50, end: 50, max: 50, audience: [`@${name}`] },
  ],
  tags: [],
  ...more,
});

const TRUTH: Account = {
  events: [
    event('Joe hits Rin.', 'everyone', ['@Rin', 'HP', -30], ['@Joe', 'CP', -10], ['@Joe', 'HP', 0]),
    event('Joe takes a pill.', ['@Joe'], ['@Joe', 'CP', 10]),
    event('Rin suspects nothing.', MODERATOR_ONLY),
    event('', 'everyone', ['@Rin', 'HP', -5]),
  ],
  standings: [
    standing('Joe', 100, {
      tags: [
        { kind: 'equipment', text: 'Spear', audience: 'everyone' },
        { kind: 'equipment', text: 'Hidden Blade', audience: ['@Joe'] },
        { kind: 'status', text: 'Under Mirage', audience: ['@Rin'] },
      ],
    }),
    standing('Rin', 65),
    standing('Clone', 100, { owner: '@Joe', audience: ['@Joe'] }),
  ],
};
const PLAIN = { truth: TRUTH, believed: {} };

const lines = ({ events }: Pick<View, 'events'>) => events.flatMap(({ line }) => line);
const ledgers = ({ standings }: View) =>
  standings.flatMap(({ name, ledgers }) =>
    ledgers.map(({ pool, changes }) => [name, pool, ...changes].join(' ')),
  );

test('the thread sees only public events, pools, tags and standings', () => {
  const view = threadView(PLAIN);
  expect(lines(view)).toEqual(['Joe hits Rin.']);
  expect(ledgers(view)).toEqual(['Joe HP', 'Rin HP -30 -5']);
  expect(view.standings[0]).toMatchObject({ equipment: ['Spear'], statuses: [] });
});

test("a player's message adds their own secrets and pools, but not what is kept from them", () => {
  const { secrets, ownVersion } = privateView(PLAIN, '@Joe');
  expect(lines(secrets)).toEqual(['Joe takes a pill.']);
  expect(ledgers(secrets)).toEqual(['Joe HP', 'Joe CP -10 10', 'Clone HP']);
  expect(secrets.standings[0]).toMatchObject({ equipment: ['Spear', 'Hidden Blade'], statuses: [] });
  expect(ownVersion).toBeNull();
});

test("nothing of one player's secrets, or the moderator's, is in another's view", () => {
  expect(JSON.stringify(privateView(PLAIN, '@Rin'))).not.toMatch(/pill|Hidden Blade|Clone|suspects/);
});

test('a reply about an action holds what its reader may know of that action', () => {
  const about = (id: string, reader: string) => lines({ events: eventsAbout(PLAIN, id, reader) });
  expect(about('@Joe/1', '@Joe')).toEqual(['Joe hits Rin.', 'Joe takes a pill.']);
  expect(about('@Joe/1', THREAD)).toEqual(['Joe hits Rin.']);
  expect(about('@Joe/2', '@Joe')).toEqual([]);
});

describe('under an illusion', () => {
  const ILLUSION: Account = {
    events: [event('Joe misses.', 'everyone')],
    standings: [standing('Joe', 100), standing('Rin', 100)],
  };
  const deceived = { truth: TRUTH, believed: { [THREAD]: ILLUSION, '@Rin': ILLUSION } };

  test('the thread and the victim get the same false round, with no hint of another', () => {
    expect(threadView(deceived)).toEqual(threadView({ truth: ILLUSION, believed: {} }));
    expect(privateView(deceived, '@Rin')).toEqual(privateView({ truth: ILLUSION, believed: {} }, '@Rin'));
    expect(lines({ events: eventsAbout(deceived, '@Joe/1', '@Rin') })).toEqual(['Joe misses.']);
  });

  test('a player who is not deceived gets the true round privately', () => {
    expect(privateView(deceived, '@Joe').ownVersion).toEqual(threadView(PLAIN));
  });

  test('a version that reads the same as the thread is not sent', () => {
    expect(
      privateView({ truth: TRUTH, believed: { '@Rin': structuredClone(TRUTH) } }, '@Rin').ownVersion,
    ).toBeNull();
  });
});
