import { describe, expect, test } from 'vitest';
import { BOSE, FIREBALL, oneTurn, outcomes, ranges, warnings } from './duel.ts';

const fireball = (save: number) =>
  oneTurn({ orders: { Ryu: 'Grand Fireball' }, dice: { 'Ryu/1': { save } } });

test('a jutsu needs enough chakra', () => {
  const cast = (cp: number) => oneTurn({ orders: { Ryu: 'Grand Fireball' } }, { ryu: { start: { cp } } });
  expect(cast(45).record.fighters.Ryu).toMatchObject({ cp: 0 });
  expect(cast(44).record.fighters.Ryu).toMatchObject({ cp: 44 });
  expect(warnings(cast(44))).toEqual(["Ryu's Grand Fireball does not happen: it costs 45 CP, with 44 left."]);
});

test('a jutsu must fit in the attack turns left, and one that does not takes none', () => {
  const turn = oneTurn({ orders: { Ryu: 'wait x3, Grand Fireball, Kunai' } });
  expect(turn.record.actions).toMatchObject([{ outcome: 'lost' }, { action: 'Kunai', attackTurn: 4 }]);
  expect(turn.record.fighters.Ryu).toMatchObject({ cp: 200 });
});

test('a jutsu shows only as handseals until its last attack turn', () => {
  const { truth, thread } = oneTurn(FIREBALL);
  expect(thread).toContain('[1] [2] Ryu weaves handseals.\n[3] Ryu casts Grand Fireball on Bose');
  const catalog = [
    { kind: 'jutsu', name: 'Dread', discipline: 'genjutsu', turns: 3, cost: 1, minDamage: 1, dc: 1 },
  ];
  expect(oneTurn({ orders: { Ryu: 'Dread' } }, { catalog }).truth.events[0]).toEqual(truth.events[0]);
});

test('a jutsu that is never cast is told to its owner alone, and so is a ruling on it', () => {
  const rulings = [{ type: 'outcome', fighter: 'Ryu', action: 5, outcome: 'hit' }];
  const [tried, untried] = [
    oneTurn({ orders: { Ryu: 'Kunai x4, Grand Fireball' }, rulings }),
    oneTurn({ orders: { Ryu: 'Kunai x4' } }),
  ];
  expect(tried.thread).toBe(untried.thread);
  expect(tried.messages.Bose).toBe(untried.messages.Bose);
  expect(tried.messages.Ryu).toContain(
    'Your Grand Fireball does not happen: it takes 3 attack turns, with 1 left.',
  );
});

test('against ninjutsu the defender rolls Reflex: a d20, half their level and Dexterity', () => {
  const turn = oneTurn(FIREBALL, { bose: { level: 21, scores: { dexterity: 14, wisdom: 30 } } });
  expect(turn.working('@Ryu/1')).toContain('Reflex: Bose: 1 + 10 base save + 2 Dex = 13');
});

test('against genjutsu the defender rolls Will: a d20, half their level and Wisdom', () => {
  const turn = oneTurn({ orders: { Bose: 'Waking Nightmare' }, dice: { 'Bose/1': { save: 7 } } });
  expect(turn.working('@Bose/1')).toContain('Will: Ryu: 7 + 10 base save + 2 Wis = 19');
  expect(outcomes(turn)).toEqual(['hit']);
});

test('meeting the DC saves', () => {
  expect([2, 3].flatMap((roll) => outcomes(fireball(roll)))).toEqual(['hit', 'saved']);
});

test('a save stops all damage and ailments, but the chakra is spent', () => {
  expect(fireball(3).record.fighters).toMatchObject({ Ryu: { cp: 155 }, Bose: { hp: 200, statuses: [] } });
});

test('each target of a jutsu saves by themselves, and it is paid for once', () => {
  const dice = { 'Ryu/1': { 'save/Bose': 1, 'save/Zaku': 20 } };
  const turn = oneTurn(
    { orders: { Ryu: 'Gale Sweep' }, dice },
    { others: [{ ...BOSE, name: 'Zaku', start: { initiative: 1 } }] },
  );
  expect(outcomes(turn)).toEqual(['hit', 'saved']);
  expect(turn.record.fighters.Ryu).toMatchObject({ cp: 150 });
});

describe('Grand Fireball', () => {
  test('costs 45 CP and 3 attack turns, with one save and one range', () => {
    const turn = oneTurn(FIREBALL);
    expect(turn.record).toMatchObject({ actions: [{ attackTurn: 3 }], fighters: { Ryu: { cp: 155 } } });
    expect(turn.rolls.map(({ address }) => address)).toEqual(['@Ryu/1/save/@Bose', '@Ryu/damage/hp/@Bose']);
  });

  test('has a DC of 12, Chakra and 2 per 10 Ninjutsu', () => {
    expect(oneTurn(FIREBALL).working('@Ryu/1')).toContain('DC: 12 + 6 Chakra + 2 for Ninjutsu 15 = 20');
  });

  test('deals 35–50 and Chakra', () => {
    expect(ranges(oneTurn(FIREBALL, { ryu: { skills: {} }, bose: { level: 1 } }))).toEqual([[41, 56]]);
  });

  test('needs the Fire affinity, Chakra Control 18 and Ninjutsu 15, and is cast with a warning without them', () => {
    expect(warnings(oneTurn(FIREBALL))).toEqual([]);
    const turn = oneTurn(FIREBALL, { ryu: { affinities: [], skills: { chakraControl: 17, ninjutsu: 14 } } });
    expect(warnings(turn)).toEqual([
      'Grand Fireball needs the Fire affinity, Chakra Control 18 and Ninjutsu 15, which Ryu lacks.',
    ]);
    expect(outcomes(turn)).toEqual(['hit']);
  });

  test.each([
    [1, 10, 'Check: 10 + 18 Chakra Control = 28'],
    [2, 12, 'Check: 12 + 6 Chakra = 18'],
    [3, 15, 'Check: 15 + 15 Ninjutsu = 30'],
  ])('training stage %i is passed on a %i and no less', (stage, roll, working) => {
    const dice = { 'Ryu/training': { 1: roll, 2: roll - 1 } };
    const turn = oneTurn({ orders: { Ryu: `Train Grand Fireball stage ${stage} x2` }, dice });
    expect(turn.working('@Ryu/training/1')[0]).toBe(working);
    expect(outcomes(turn)).toEqual(['passed', 'failed']);
  });
});

test('a training check takes no attack turn and no chakra', () => {
  const turn = oneTurn({ orders: { Ryu: 'Train Grand Fireball stage 1, Kunai x5' } });
  expect(outcomes(turn)).not.toContain('lost');
  expect(turn.record.fighters.Ryu).toMatchObject({ cp: 200 });
});

test('a jutsu that is only prose asks the moderator what it does', () => {
  const orders = { Ryu: 'Veil of Mist' };
  const [question] = oneTurn({ orders }).questions;
  const turn = oneTurn({ orders, rulings: [{ ...question!.offers[0]!.fixed, text: 'Fog fills the ford.' }] });
  expect(turn.questions).toEqual([]);
  expect(turn.thread).toContain("Ruling: Ryu's Veil of Mist: Fog fills the ford.");
});

test('healing stops at the full pool', () => {
  const turn = oneTurn({ orders: { Ryu: 'Mending Palm' } }, { ryu: { start: { hp: 190 } } });
  expect(turn.thread).toContain('HP 190 + 10 = 200');
});
