import { describe, expect, test } from 'vitest';
import { cast, fighters, HITS, MISSES, round, rowOf, type Round } from './table.ts';

/** Those whose text holds `part`. */
const toldOf = ({ thread, messages }: Round, part: string) =>
  Object.entries({ thread, ...messages }).flatMap(([reader, text]) => (text.includes(part) ? [reader] : []));

describe('concealed items', () => {
  const carrying = (item: string, orders = {}) =>
    round({ orders }, { fighters: fighters({ Aya: { concealed: [item] } }) });

  test('only their owner is told of them', () => {
    expect(toldOf(carrying('Kunai'), 'Kunai')).toEqual(['Aya']);
    expect(carrying('Kunai').thread).toBe(round({}).thread);
  });

  test('using or equipping one reveals it', () => {
    expect(carrying('Bandages', { Aya: 'Use Bandages' }).thread).toContain('Aya uses Bandages.');
    expect(rowOf(carrying('Kunai', { Aya: 'Equip Kunai' }).thread, 'Aya')).toMatch(/— Kunai$/);
  });

  test('one whose use fizzles stays concealed', () => {
    const played = carrying('Viper Oil', { Aya: 'Use Viper Oil' });
    expect(played.thread).toContain("Aya's action fizzles.");
    expect(toldOf(played, 'Viper Oil')).toEqual(['Aya']);
  });

  test("a bag is seen, and what is in it is its owner's secret", () => {
    const bags = [{ bag: 'Belt Pouch', item: 'Paper Bomb', count: 2 }];
    const played = round({}, { fighters: fighters({ Aya: { bags } }) });
    expect([toldOf(played, 'Belt Pouch'), toldOf(played, 'Paper Bomb')]).toEqual([
      ['thread', 'Aya'],
      ['Aya'],
    ]);
  });
});

describe('conditionals', () => {
  const attacked = (Ben: string) =>
    round({ orders: { Aya: 'Mystic Fireball on Ben', Ben }, dice: { 'Aya/1': MISSES } });

  test.each([
    'If hit by any attack, use Bodyswitch',
    'If targeted by taijutsu, use Barrier',
    'If hit by any attack, use Fire Burst',
  ])('only its player is told of one that does not fire: %s', (conditional) => {
    const [withOne, without] = [attacked(`Rest\n${conditional}`), attacked('Rest')];
    expect({ ...withOne.messages, Ben: withOne.thread }).toEqual({
      ...without.messages,
      Ben: without.thread,
    });
    expect(withOne.messages.Ben).toContain(conditional);
  });

  test('one that fires is public, and its cooldown is not', () => {
    const played = round({
      orders: { Aya: 'Mystic Fireball on Ben', Ben: 'If hit by any attack, use Bodyswitch' },
      dice: { 'Aya/1': HITS },
    });
    expect(played.thread).toContain('Ben escapes with Bodyswitch.');
    expect(toldOf(played, 'ready in round')).toEqual(['Ben']);
  });
});

describe('pools', () => {
  const spending = (secrecy: object) =>
    round(
      {
        orders: { Aya: 'Mystic Fireball on Ben\nFalling Star Heel on Ben\nRest' },
        dice: { 'Aya/1': MISSES, 'Aya/2': MISSES },
      },
      { rules: { secrecy } },
    );

  test('by default chakra is private and stamina public', () => {
    expect(spending({}).thread).not.toContain('CP');
    expect(toldOf(spending({}), 'CP 3000 − 150 = 2850')).toEqual(['Aya']);
    expect(rowOf(spending({}).thread, 'Aya')).toContain('SP 70 − 12 + 10 = 68');
  });

  test('each is a setting', () => {
    const { thread, messages } = spending({ chakra: 'public', stamina: 'private' });
    expect(rowOf(thread, 'Aya')).toContain('CP 3000 − 150 = 2850');
    expect(thread).not.toContain('SP');
    expect(messages.Aya).toContain('SP 70 − 12 + 10 = 68');
  });

  test('a drain does not say how much chakra there was to take', () => {
    const drained = (cp: number) =>
      round(
        { orders: { Aya: 'Chakra Leech on Ben' }, dice: { 'Aya/1': HITS } },
        { fighters: fighters({ Ben: { start: { cp } } }) },
      );
    expect([drained(0).thread, drained(0).messages.Aya]).toEqual([
      drained(900).thread,
      drained(900).messages.Aya,
    ]);
  });

  test('Chakra Burn for a genjutsu shows in the ledger alone', () => {
    const played = round(cast('Mirage'), { fighters: fighters({ Aya: { start: { cp: 100 } } }) });
    expect(rowOf(played.thread, 'Aya')).toContain('HP 5000 − 100 = 4900');
    expect(toldOf(played, 'Chakra Burn')).toEqual(['Aya']);
  });
});

describe('a ruling is told to those who can see what it touches', () => {
  const orders = {
    Aya: 'Pinprick on Ben\nMystic Fireball on Ben',
    Ben: 'If hit by taijutsu, use Fire Burst',
  };
  test.each([
    ['an open attack', { kind: 'damage', action: '@Aya/2', damage: 1 }, 'thread'],
    ['HP', { kind: 'pool', who: '@Ben', pool: 'hp', by: -5 }, 'thread'],
    ["a genjutsu's damage", { kind: 'damage', action: '@Aya/1', damage: 1 }, 'Aya'],
    ["a genjutsu's tick", { kind: 'tick', action: '@Aya/1', tick: 9 }, 'Aya'],
    ['a cost in chakra', { kind: 'cost', action: '@Aya/2', cost: 1 }, 'Aya'],
    ['chakra', { kind: 'pool', who: '@Ben', pool: 'cp', by: -5 }, 'Ben'],
    ['a conditional', { kind: 'approve', action: '@Ben/if1' }, 'Ben'],
    ['a secret status', { kind: 'status', who: '@Chie', status: 'Poisoned', secret: true }, 'Chie'],
    ['a secret free action', { kind: 'free-action', who: '@Dai', text: 'Sets a trap', secret: true }, 'Dai'],
  ])('on %s', (_, ruling, reader) => {
    const played = round({
      orders,
      dice: { 'Aya/1': HITS, 'Aya/2': HITS },
      rulings: [{ ...ruling, reason: 'Agreed in chat' }],
    });
    expect(toldOf(played, 'Agreed in chat')).toEqual([reader]);
    if (reader !== 'thread') expect(toldOf(played, 'Ruling')).toEqual([reader]);
  });
});
