import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../../../../src/engine/battle/apply-edit.ts';
import type { Battle } from '../../../../../src/engine/battle/battle.ts';
import { correctionPosts } from '../../../../../src/engine/battle/correction/posts.ts';
import type { Edit } from '../../../../../src/engine/battle/edit.ts';
import { playScript } from '../../../../../src/engine/battle/play-script.ts';
import type { Post } from '../../../../../src/engine/battle/posts.ts';
import { reminderPost } from '../../../../../src/engine/battle/reminder.ts';
import { screenOf } from '../../../../../src/engine/battle/screen.ts';
import { enterRound, openScript } from '../../../../../src/engine/battle/script.ts';
import { workingReply } from '../../../../../src/engine/battle/working-reply.ts';
import { finished } from '../../../../../src/engine/core/slices.ts';
import { postStyleSchema } from '../../../../../src/engine/post/style.ts';
import { makeProof } from '../../../../../src/engine/proof/make-proof.ts';
import { replayPage } from '../../../../../src/main/api/replay/page.ts';
import type { TestRound } from '../../../support/play.ts';
import { battle, cast, fighters, HITS, MISSES, NOTICED, unaware } from './table.ts';

const STYLE = postStyleSchema.parse({ markup: 'text', dice: 'full', working: true });
const CONCEALING = { Aya: { concealed: ['Kunai'] } };
const FIREBALL = unaware({ orders: { Ben: 'Mystic Fireball on Aya' }, dice: { 'Ben/1': HITS } });
const MISCAST = { ...cast('Half a Step Aside'), dice: { 'Aya/1': MISSES } };

const opened = (rounds: TestRound[], changes = {}) =>
  openScript({ system: 'shinobi-way', seed: 'secrets', fighters: fighters(changes), rounds }, '');
const sealed = (rounds: TestRound[], changes = {}) => playScript(opened(rounds, changes), STYLE);
const textOf = (post: Post | undefined) => post!.parts.join('\n');

/** The screen of the last round, after these edits. */
function screenAfter(rounds: TestRound[], edits: Edit[], changes = {}) {
  const script = opened(rounds, changes);
  const { library } = script;
  const before = playScript({ ...script, rounds: script.rounds.slice(0, -1) }, STYLE).battle;
  const edit = (from: Battle, change: Edit) => applyEdit(from, change, { library, diceSeen: false }).battle;
  return screenOf(edits.reduce(edit, enterRound(before, script.rounds.at(-1)!, library)), STYLE);
}

describe('a ruling on a die', () => {
  const toldOf = (rounds: TestRound[], address: string) =>
    screenAfter(rounds, [{ type: 'roll' }, { type: 'rule-on-die', address, value: 14, reason: 'Misread' }])
      .posts.filter((post) => textOf(post).includes('Misread'))
      .map(({ key }) => key)
      .sort();

  test.each([
    ['an open attack is told in the thread', [cast('Mystic Fireball')], '@Aya/1/attack', ['thread']],
    ["a genjutsu's save is told to its caster alone", [cast('Mirage')], '@Aya/1/defence/@Ben', ['@Aya']],
    ['awareness is told to nobody', [cast('Mirage'), unaware()], '@Ben/awareness/victim/@Aya', []],
    [
      'a hit that seems to miss is told to the unaffected',
      [cast('Half a Step Aside'), FIREBALL],
      '@Ben/1/attack',
      ['@Aya', '@Chie', '@Dai'],
    ],
    [
      'a false die is told to nobody',
      [cast('Half a Step Aside'), FIREBALL],
      '@Ben/1/defence/Aya/false-attack',
      [],
    ],
  ])('of %s', (_, rounds, address, readers) => {
    expect(toldOf(rounds, address)).toEqual(readers);
  });
});

describe('a reply about orders', () => {
  const replyToBen = (first: TestRound, Ben: string, changes = {}) =>
    textOf(
      screenAfter([first, { orders: { Ben, Aya: 'Root Snare on Ben' } }], [], changes).fighters.find(
        ({ id }) => id === '@Ben',
      )!.reply,
    );

  test('does not warn of what a genjutsu prevents, which the moderator is told', () => {
    const [held, free] = [
      cast('Endless Corridor'),
      { ...cast('Endless Corridor'), dice: { 'Aya/1': MISSES } },
    ];
    expect(replyToBen(held, 'Flee')).toBe(replyToBen(free, 'Flee'));
    expect(
      screenAfter([held, { orders: { Ben: 'Flee' } }], [])
        .reports.find(({ id }) => id === '@Ben/1')!
        .working.at(-1)!
        .parts.join(),
    ).toContain('Lost in Thought');
  });

  test('cannot be used to probe for a genjutsu with a wrong list of what is maintained', () => {
    const probe = 'Rest\nMaintained: Granite Coat (2 rounds left)';
    expect(replyToBen(MISCAST, probe)).toContain('not in effect');
    expect(replyToBen(cast('Half a Step Aside'), probe)).toBe(replyToBen(MISCAST, probe));
  });

  test('warns of what the player could work out', () => {
    expect(replyToBen(MISCAST, 'Mystic Fireball on Aya', { Ben: { start: { cp: 100 } } })).toContain(
      'will burn chakra for 100 HP',
    );
  });

  test("takes in a ruling on the player's own pool", () => {
    const orders = { Ben: 'Mystic Fireball on Aya' };
    const rulings = [{ kind: 'pool', who: '@Ben', pool: 'cp', by: 500, tick: 0 }];
    expect(screenAfter([{ orders, rulings }], [], { Ben: { start: { cp: 100 } } }).warnings).toEqual([]);
  });
});

describe("a reply with an action's working", () => {
  const reply = (rounds: TestRound[], about: string, reader: string) =>
    textOf(workingReply(battle(rounds).at(-1)!, about, reader, STYLE));

  test('tells only its caster about a genjutsu', () => {
    expect(reply([cast('Mirage')], '@Aya/1', '@Aya')).toContain('Genjutsu Save');
    for (const reader of ['thread', '@Ben', '@Dai'])
      expect(reply([cast('Mirage')], '@Aya/1', reader)).toBe('[38] Aya has used a Genjutsu.');
  });

  test('does not tell an aware victim which action ended their genjutsu', () => {
    const again = { ...cast('Cold Dread'), dice: { 'Aya/1': HITS, 'Ben/awareness': NOTICED } };
    expect(reply([cast('Mirage'), again], '@Aya/1', '@Ben')).toBe('[23] Aya has used a Genjutsu.');
  });

  test('gives the victim the false working, and the unaffected the true one', () => {
    const rounds = [cast('Half a Step Aside'), FIREBALL];
    expect(reply(rounds, '@Ben/1', '@Ben')).not.toContain('Damage');
    expect(reply(rounds, '@Ben/1', '@Ben')).toContain(reply(rounds, '@Ben/1', 'thread'));
    expect(reply(rounds, '@Ben/1', '@Chie')).toContain('Damage: Mystic Fireball 450');
  });
});

describe('the other posts', () => {
  const TRUCE = unaware({ rulings: [{ kind: 'truce' }] });
  const SECRETS = /Half a Step|Kunai|CP|4550/;

  test('the opening post of a battle taken over holds no genjutsu, concealed item or chakra', () => {
    const start = { genjutsu: [{ name: 'Half a Step Aside', from: 'Aya', until: 3, aware: true }] };
    const opening = (changes: object) =>
      textOf(screenAfter([{}], [], changes).posts.find(({ key }) => key === 'opening'));
    expect(opening({ ...CONCEALING, Ben: { start } })).toBe(opening({}));
    expect(opening({})).not.toMatch(/CP|secrets\b/);
  });

  test("the battle's end puts the record right, and the closing post keeps the other secrets", () => {
    const played = sealed([cast('Half a Step Aside'), FIREBALL, TRUCE], CONCEALING);
    expect(textOf(played.rounds[2]!.screen.posts[0])).toContain('Aya has 450 HP less than it seemed.');
    const closing = textOf(screenOf(played.battle, STYLE).posts.find(({ key }) => key === 'closing'));
    expect(closing).toContain('Aya — HP 4550');
    expect(closing).not.toMatch(/Half a Step|Kunai|CP/);
  });

  test('a reminder is the same with an illusion in play as with none', () => {
    const reminder = (first: TestRound) => reminderPost(sealed([first]).battle, 5, STYLE);
    expect(reminder(cast('Half a Step Aside'))).toEqual(reminder(MISCAST));
  });

  test('a correction behind an illusion goes to the unaffected alone', () => {
    const weaker = { ...FIREBALL, rulings: [{ kind: 'damage', action: '@Ben/1', damage: 7 }] };
    const [posted, corrected] = [FIREBALL, weaker].map(
      (second) => sealed([cast('Half a Step Aside'), second]).rounds,
    );
    const posts = finished(correctionPosts(posted!, corrected!, { title: 'Battle', note: '' }, STYLE));
    expect(posts.map(({ key }) => key).sort()).toEqual(['@Aya', '@Chie', '@Dai']);
  });

  test("a correction of a genjutsu's name goes to its caster alone", () => {
    const [posted, corrected] = ['Mirage', 'Half a Step Aside'].map((jutsu) => sealed([cast(jutsu)]).rounds);
    expect(
      finished(correctionPosts(posted!, corrected!, { title: 'Battle', note: '' }, STYLE)).map(
        ({ key }) => key,
      ),
    ).toEqual(['@Aya']);
  });

  test('the public replay is the false post, and the full one the truth', () => {
    const { rounds } = sealed([cast('Half a Step Aside'), FIREBALL], CONCEALING);
    expect(finished(replayPage('Battle', rounds, STYLE, false))).not.toMatch(SECRETS);
    expect(finished(replayPage('Battle', rounds, STYLE, true))).toMatch(/Half a Step[^]*Kunai[^]*4550/);
  });

  test('the dice proof waits for the end, and names no jutsu or item', () => {
    const proof = (rounds: TestRound[]) =>
      finished(makeProof(sealed(rounds, CONCEALING).rounds, (one) => ({ sealed: one, afterRoll: [] })));
    expect(() => proof([cast('Half a Step Aside'), FIREBALL])).toThrow('only once the battle is over');
    expect(JSON.stringify(proof([cast('Half a Step Aside'), FIREBALL, TRUCE]))).not.toMatch(
      /Half a Step|Kunai|Fireball/,
    );
  });
});
