import fc from 'fast-check';
import { expect, test } from 'vitest';
import { after as afterPosts } from './fight-guide/duel.ts';
import { after as afterTurns, ann, at, bo } from './way-of-the-ninja-ap/duel.ts';
import { duel, ranges } from './way-of-the-ninja-classic/duel.ts';

/* Each forum's arithmetic, written out again from its rules with none of the engine's formulas, on random sheets. */

const { floor, max, min } = Math;
const upTo = (most: number, least = 0) => fc.integer({ min: least, max: most });
const modifier = (score: number) => floor((score - 10) / 2);
const RUNS = { seed: 4, numRuns: 40 };

const RANKS = [
  ['Academy Student', 100, 0],
  ['Genin', 150, 0],
  ['Chūnin', 200, 20],
  ['Tokubetsu Jōnin', 200, 20],
  ['Jōnin', 300, 40],
  ['Jōnin Commander', 300, 40],
  ['Kage', 500, 60],
] as const;

test('Fight Guide: a blocked stab, then a jutsu against a dodge', () => {
  const rank = fc.constantFrom(...RANKS);
  const fight = fc.record({
    his: rank,
    hers: rank,
    force: upTo(80),
    stamina: upTo(40),
    prowess: upTo(15),
    speed: upTo(19),
    die1: upTo(10, 1),
    die2: upTo(10, 1),
  });
  fc.assert(
    fc.property(fight, ({ his, hers, force, stamina, prowess, speed, die1, die2 }) => {
      const { ryu, mei } = afterPosts(
        {
          ryu: { rank: his[0], stats: { force, prowess }, inventory: ['Kunai'] },
          mei: { rank: hers[0], stats: { stamina, speed, perception: 1 } },
        },
        'Stab Mei',
        'Block',
        'Water Whip',
        { say: 'Dodge', dice: { 'Mei/1': { die1, die2 } } },
      );
      const damage = 20 + prowess + max(0, his[2] - hers[2]);
      const dodge = speed + 1 + die1 + die2;
      const taken = dodge > damage ? 0 : dodge === damage ? floor(damage / 2) : damage;
      expect([ryu.stamina, ryu.chakra]).toEqual([his[1] - 20, 180]);
      expect([mei.hp, mei.stamina]).toEqual([
        200 - taken,
        hers[1] + 10 * stamina - max(0, floor((force - stamina) / 2)),
      ]);
    }),
    RUNS,
  );
});

test('Action Points: an attack by a wounded fighter, and its parry', () => {
  const turn = fc.record({
    level: upTo(6),
    strength: upTo(20, 3),
    dexterity: upTo(20, 3),
    weaponSkill: upTo(24),
    hp: upTo(52, 48),
    attack: upTo(19, 1),
    parry: upTo(20, 1),
  });
  fc.assert(
    fc.property(turn, ({ hp, attack, parry, ...sheet }) => {
      const { level, strength, dexterity, weaponSkill } = sheet;
      const bonus = level + modifier(strength) + floor(weaponSkill / 5);
      const total = attack + bonus - (hp <= 50 ? 2 : 0);
      const connects = total >= 10 + level + modifier(dexterity) + 2;
      const end = afterTurns(
        {
          ann: { ...sheet, armor: 'Flak Jacket', ...at('medium', 'Bo', { hp }) },
          bo: { ...sheet, armor: 'Flak Jacket' },
        },
        ann('step toward Bo, Katana', { 2: { attack } }),
        connects ? bo('parry', { hit1: { parry } }) : bo('pass'),
      );
      const lands = connects && parry + bonus + 2 < total;
      expect([end.ann.ap, end.bo.ap, end.bo.hp]).toEqual([1, connects ? 2 : 4, lands ? 86 : 100]);
    }),
    RUNS,
  );
});

test('classic: a thrown kunai and a Grand Fireball, drawn as one range, then the burn', () => {
  const turn = fc.record({
    level: upTo(24, 12),
    dexterity: upTo(24, 3),
    chakra: upTo(24, 3),
    weapon: upTo(29),
    ninjutsu: upTo(39, 15),
    attack: upTo(19, 1),
    save: upTo(8, 1),
  });
  fc.assert(
    fc.property(turn, ({ level, dexterity, chakra, weapon, ninjutsu, attack, save }) => {
      const [first, second] = duel(
        [
          {
            orders: { Ryu: 'throw kunai, Grand Fireball' },
            dice: { 'Ryu/1': { attack }, 'Ryu/2': { save } },
          },
          {},
        ],
        { ryu: { level, scores: { dexterity, chakra }, skills: { weapon, ninjutsu } } },
      );
      const hits = attack + level + modifier(dexterity) + 2 * floor(weapon / 10) >= 36;
      const burns = save + 17 < 12 + modifier(chakra) + 2 * floor(ninjutsu / 10);
      const end = (kunai: number, perWeapon: number, fireball: number, perJutsu: number) =>
        (hits ? max(0, kunai + modifier(dexterity) + perWeapon * floor(weapon / 4)) : 0) +
        (burns ? fireball + modifier(chakra) + perJutsu * floor(ninjutsu / 4) : 0);
      const [least, most] = [end(1, 1, 35, 2), end(4, 2, 50, 4)];
      const [hp, later] = [first!, second!].map(({ state }) => state.fighters['@Bose']!.hp) as [
        number,
        number,
      ];
      expect(ranges(first!)).toEqual(hits || burns ? [[least, most]] : []);
      expect([min(max(200 - hp, least), most), hp - later]).toEqual([200 - hp, burns ? 3 : 0]);
    }),
    RUNS,
  );
});
