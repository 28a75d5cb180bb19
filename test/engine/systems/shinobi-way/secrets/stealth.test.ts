import { expect, test } from 'vitest';
import { battle, bodyOf, fighters, HITS, lineWith, MISSES, round, rowOf } from './table.ts';

const HIDES = { orders: { Aya: 'Hide' }, dice: { 'Aya/1': { effect: 15, resist: 5 } } };
const hidden = (then: object, changes = {}) => battle([HIDES, then], { fighters: fighters(changes) })[1]!;
const isHidden = (played: ReturnType<typeof round>) => bodyOf(played, 'Aya').stealth !== null;

test('Hide is rolled against the enemy with the best Effect Save, who wins a tie', () => {
  const script = { fighters: fighters({ Chie: { points: { effectSave: 4 } } }) };
  const tried = (effect: number) => round({ ...HIDES, dice: { 'Aya/1': { effect, resist: 10 } } }, script);
  expect(tried(14).thread).toContain('[20] Aya tries to hide: 14 vs 14, Chie keeps watch.');
  expect([isHidden(tried(14)), isHidden(tried(15))]).toEqual([false, true]);
});

test('what a hidden fighter does is told to their team alone', () => {
  const { thread, messages } = hidden({ orders: { Aya: 'Granite Coat' } });
  expect([thread, messages.Ben, messages.Chie].join()).not.toMatch(/Granite Coat|Stone Skin/);
  for (const text of [messages.Aya, messages.Dai]) expect(text).toContain('Aya uses Granite Coat.');
});

test.each([
  'Rest',
  'Flee\nFlee',
  'Take Tiger Stance',
  'Mend on Dai',
  'Use Bandages',
  'Equip Kunai',
  'Barrier',
])('to the thread and the enemy, a hidden "%s" reads like doing nothing', (order) => {
  const changes = {
    Aya: { carried: ['Kunai', 'Bandages'], start: { hp: 900, sp: 40 } },
    Dai: { start: { hp: 900 } },
  };
  const [busy, idle] = [hidden({ orders: { Aya: order } }, changes), hidden({}, changes)];
  expect([busy.thread, busy.messages.Ben]).toEqual([idle.thread, idle.messages.Ben]);
  expect(busy.messages.Dai).not.toBe(idle.messages.Dai);
});

test('a status that a hidden action ends leaves the standings, with no line to say why', () => {
  const rulings = [{ kind: 'status', who: '@Aya', status: 'Disabled Leg', tick: 0 }];
  const { thread } = hidden({ rulings, orders: { Aya: 'Mend' } });
  expect(rowOf(thread, 'Aya')).toMatch(/— Hidden$/);
  expect(thread).not.toMatch(/Mend|ends/);
});

test("a hidden fighter's Exhaustion is not in the working of their dodge", () => {
  const { thread, working } = hidden({
    orders: { Aya: 'Steady Breath', Ben: 'Mystic Fireball on Aya' },
    dice: { 'Ben/1': { attack: 2, defence: 15 } },
    rulings: [{ kind: 'cost', action: '@Aya/1', cost: 90 }],
  });
  expect(working('@Ben/1').join()).toContain('Exhausted');
  expect(thread).not.toMatch(/Exhausted|Ruling/);
});

test('an attack from stealth has +3, slips past "if targeted" and ends the stealth', () => {
  const orders = { Aya: 'Mystic Fireball on Ben', Ben: 'If targeted by ninjutsu, use Bodyswitch' };
  const played = hidden({ orders, dice: { 'Aya/1': HITS } });
  expect(played.thread).toContain(
    '[38] Aya is no longer hidden.\n[38] Aya uses Mystic Fireball on Ben: 18 vs 5, 450 damage.',
  );
});

test('an attack into stealth has −5, unless it covers an area', () => {
  const attack = (jutsu: string) => hidden({ orders: { Ben: `${jutsu} on Aya` }, dice: { 'Ben/1': MISSES } });
  expect(lineWith(attack('Mystic Fireball').thread, 'on Aya')).toContain('0 vs 15');
  expect(lineWith(attack('Thunderclap').thread, 'on Aya')).toContain('5 vs 15');
});

test('damage ends stealth, and a miss does not', () => {
  const shot = (dice: object) => hidden({ orders: { Ben: 'Ember Flick on Aya' }, dice: { 'Ben/1': dice } });
  expect([isHidden(shot(HITS)), isHidden(shot(MISSES))]).toEqual([false, true]);
});

test('Search repeats the roll against the searcher', () => {
  const searched = (resist: number) =>
    hidden({ orders: { Ben: 'Search' }, dice: { 'Ben/1': { effect: 10, resist } } });
  expect([isHidden(searched(9)), isHidden(searched(10))]).toEqual([true, false]);
});

test('when stealth ends, the ledger is put right and what was gained comes into view', () => {
  const orders = {
    Aya: { actions: [{ do: 'rest' }, { do: 'use', entry: 'Granite Coat' }, { do: 'emerge' }] },
  };
  const { thread } = hidden({ orders }, { Aya: { start: { sp: 30 } } });
  expect(thread).toContain('The record is put right: Aya has 10 SP more than it seemed.');
  expect(rowOf(thread, 'Aya')).toContain('SP 30 + 10 = 40 — Stone Skin');
  expect(thread).not.toMatch(/rests|Granite Coat/);
});

test('a heal from hiding comes to light rather than let a blow seem to knock out', () => {
  const orders = { Aya: 'Mend on Dai', Ben: 'Mystic Fireball on Dai' };
  const { thread } = hidden({ orders, dice: { 'Ben/1': HITS } }, { Dai: { start: { hp: 400 } } });
  expect(rowOf(thread, 'Dai')).toContain('HP 400 + 300 − 450 = 250');
});

test('with the chapter switched off, Hide fizzles', () => {
  const played = round(
    { orders: { Aya: 'Hide' } },
    { rules: { houseRules: { stealth: { enabled: false } } } },
  );
  expect(played.thread).toContain("Aya's Hide fizzles: that house rule is switched off.");
});

test('a status renewed from hiding is still one status, so its ending costs once', () => {
  const triggers = [{ when: 'expiry', effects: [{ change: 'sp', by: -7 }] }];
  const catalog = [
    { kind: 'status', name: 'Surge', nature: 'buff', rounds: 2, triggers },
    { kind: 'jutsu', name: 'Gather', discipline: 'ninjutsu', rank: 'E', effects: [{ apply: 'Surge' }] },
  ];
  const first = { orders: { Aya: 'Gather\nHide' }, dice: { 'Aya/2': { effect: 15, resist: 5 } } };
  const played = battle([first, { orders: { Aya: 'Gather' } }, {}, {}], { catalog });
  const stamina = played.map((step) => bodyOf(step, 'Aya').sp);
  expect(stamina.map((sp) => sp - stamina[0]!)).toEqual([0, 0, -7, -7]);
});
