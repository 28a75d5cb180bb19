import { describe, expect, test } from 'vitest';
import { BOSE, duel, FIREBALL, oneTurn, outcomes, ranges } from './duel.ts';

const TWO_HITS = {
  orders: { Ryu: 'throw Kunai, Grand Fireball' },
  dice: { 'Ryu/1': { attack: 18 }, 'Ryu/2': { save: 2 } },
};
const NIGHTMARE = { orders: { Bose: 'Waking Nightmare' }, dice: { 'Bose/1': { save: 1 } } };

test('weapon damage gains 1–2 for every 4 ranks of skill', () => {
  expect(oneTurn(TWO_HITS).working('@Ryu/1').slice(-2)).toEqual([
    'Least: 1 base damage + 4 Dex + 5 for Weapon 20 = 10',
    'Most: 4 base damage + 4 Dex + 10 for Weapon 20 = 18',
  ]);
});

test('ninjutsu damage gains 2–4 for every 4 ranks of Ninjutsu', () => {
  expect(ranges(oneTurn(FIREBALL))).toEqual([[47, 68]]);
});

test("a hit's range never goes below 0", () => {
  const ryu = { level: 40, scores: { strength: 4 }, skills: {} };
  expect(ranges(oneTurn({ orders: { Ryu: 'Kunai' }, dice: { 'Ryu/1': { attack: 5 } } }, { ryu }))).toEqual([
    [0, 1],
  ]);
});

test('jutsu damage HP and genjutsu damages MHP', () => {
  const turn = oneTurn({
    orders: { ...FIREBALL.orders, ...NIGHTMARE.orders },
    dice: { ...FIREBALL.dice, ...NIGHTMARE.dice, 'Ryu/damage': { hp: 50 }, 'Bose/damage': { mhp: 60 } },
  });
  expect(turn.record.fighters).toMatchObject({ Ryu: { hp: 200, mhp: 140 }, Bose: { hp: 150, mhp: 200 } });
});

test('genjutsu deals its own range, unless the rulebook lets it grow with skill', () => {
  expect(ranges(oneTurn(NIGHTMARE))).toEqual([[45, 70]]);
  expect(ranges(oneTurn(NIGHTMARE, { rules: { rulings: { genjutsuGrowsWithSkill: true } } }))).toEqual([
    [55, 90],
  ]);
});

test('a fighter is out at 0 MHP as at 0 HP', () => {
  const turn = oneTurn(NIGHTMARE, { ryu: { mhp: 45 } });
  expect(turn.record.fighters.Ryu).toMatchObject({ mhp: 0, out: 'ko' });
  expect(turn.verdict).toMatchObject({ winner: 'Sound' });
});

describe('the draw', () => {
  test('is one number from the summed range by default', () => {
    const turn = oneTurn({ ...TWO_HITS, dice: { ...TWO_HITS.dice, 'Ryu/damage': { hp: 86 } } });
    expect(turn.working('@Ryu/damage/hp/@Bose')).toEqual([
      'Range: Kunai 10–18 + Grand Fireball 47–68 = 57–86',
      'Draw: From 57–86: 86',
    ]);
    expect(turn.record.fighters.Bose).toMatchObject({ hp: 114 });
  });

  test('can be made for each hit', () => {
    const dice = { 'Ryu/1': { attack: 18, damage: 10 }, 'Ryu/2': { save: 2, damage: 68 } };
    const turn = oneTurn({ ...TWO_HITS, dice }, { rules: { rulings: { damageDraw: 'each-hit' } } });
    expect(turn.thread).toContain('HP 200 − 10 − 68 = 122');
  });

  test('is apart for each target and pool', () => {
    const orders = { Ryu: 'Kunai on Bose, Kunai on Zaku, Leaden Limbs on Bose' };
    const dice = { 'Ryu/1': { attack: 19 }, 'Ryu/2': { attack: 19 }, 'Ryu/3': { save: 1 } };
    const { board } = oneTurn({ orders, dice }, { others: [{ ...BOSE, name: 'Zaku' }] });
    expect(board.draws.map(({ target, pool }) => `${target} ${pool}`)).toEqual([
      'Bose HP',
      'Zaku HP',
      'Bose MHP',
    ]);
  });

  test('cannot be typed in from outside the range of what hit', () => {
    const dice = { 'Ryu/1': { attack: 18 }, 'Ryu/2': { save: 20 }, 'Ryu/damage': { hp: 60 } };
    expect(() => oneTurn({ ...TWO_HITS, dice })).toThrow('shows 10 to 18');
  });
});

describe('damage lands', () => {
  const trade = (damageLands?: string) =>
    oneTurn(
      {
        orders: { Ryu: 'Kunai x2', Bose: 'Kunai' },
        rulings: ['Ryu', 'Bose'].map((fighter) => ({ type: 'outcome', fighter, action: 1, outcome: 'hit' })),
      },
      { ryu: { hp: 1 }, bose: { hp: 1 }, rules: { rulings: { damageLands }, criticalOn: 21 } },
    );

  test('at the end of the combat turn by default, so both fighters can fall', () => {
    const turn = trade();
    expect(outcomes(turn)).not.toContain('lost');
    expect(turn.verdict).toEqual({ winner: null, text: 'Nobody is left standing: a draw.' });
  });

  test("or after each fighter's sequence", () => {
    const turn = trade('after-sequence');
    expect(outcomes(turn).map((outcome) => outcome === 'lost')).toEqual([false, false, true]);
    expect(turn.verdict).toMatchObject({ winner: 'Leaf' });
  });

  test('or with each hit', () => {
    expect(outcomes(trade('at-once'))).toEqual(['hit', 'lost', 'lost']);
  });
});

test('an attack on someone who is already out does not happen', () => {
  const others = [{ ...BOSE, name: 'Zaku', start: { hp: 0 } }];
  const [turn] = duel([{ orders: { Ryu: 'Grand Fireball on Zaku' } }], { others });
  expect(turn!.record).toMatchObject({ actions: [{ outcome: 'lost' }], fighters: { Ryu: { cp: 200 } } });
});

test.each([
  ['base * 1000000000', 'one hit deals at most'],
  ['100 - base', 'a range that runs backwards'],
  ['base / (level - 20)', 'It divides by zero'],
])('a damage formula that cannot be drawn from is refused: %s', (jutsuDamage, cause) => {
  expect(() => oneTurn(FIREBALL, { rules: { formulas: { jutsuDamage } } })).toThrow(cause);
});

test("a reply never tells a player that an ally's orders will fell their target first", () => {
  const { plan } = oneTurn(
    { orders: { Ryu: 'Doom on Bose', Hana: 'Kunai on Bose' } },
    {
      rules: { rulings: { damageLands: 'at-once' } },
      catalog: [{ kind: 'jutsu', name: 'Doom', discipline: 'ninjutsu', minDamage: 999 }],
      ryu: { skills: {} },
      others: [{ name: 'Hana', team: 'Leaf', start: { initiative: 1 } }],
    },
  );
  expect(plan.warnings).toMatchObject([
    { text: "Hana's Kunai does not happen: Bose is out.", safeForPlayer: false },
  ]);
});
