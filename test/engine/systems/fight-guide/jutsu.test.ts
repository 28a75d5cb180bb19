import { describe, expect, test } from 'vitest';
import { after, dodging, duel, ninja, type Duel } from './duel.ts';

const damageOf = (setup: Duel, order: string) => 200 - after(setup, order, 'Take it').mei.hp;
const probe = (fields: object) => [{ kind: 'jutsu', name: 'Probe', rank: 'C', ...fields }];

describe('jutsu points', () => {
  test.each([
    ['D', 10],
    ['C', 20],
    ['B', 40],
    ['A', 60],
    ['S', 80],
  ])('%s rank deals and costs %i', (rank, points) => {
    const post = after({ catalog: probe({ rank }) }, 'Probe', 'Take it');
    expect([post.mei.hp, post.ryu.chakra]).toEqual([200 - points, 200 - points]);
  });

  test.each([
    ['cost and damage', 27, 20],
    ['damage only', 27, 0],
    ['cost only', 7, 20],
  ])('read as %s', (jutsuPointsAre, damage, cost) => {
    const post = after(
      { ryu: { stats: { prowess: 7 } }, rules: { jutsuPointsAre } },
      'Water Whip',
      'Take it',
    );
    expect([200 - post.mei.hp, 200 - post.ryu.chakra]).toEqual([damage, cost]);
  });

  test('a physical technique is paid from Stamina, on top of the attacking post', () => {
    expect(after({}, 'Rising Heel').ryu).toMatchObject({ stamina: 150 - 20 - 10, chakra: 200 });
  });

  test('a jutsu that cannot be paid for is refused', () => {
    const post = after({ ryu: { start: { chakra: 19 } } }, 'Water Whip');
    expect(post.warned).toEqual(["Ryu's Water Whip does not happen: it costs 20 Chakra and 19 is left."]);
    expect(post.ryu).toMatchObject({ chakra: 19, stamina: 150 });
  });

  test('a physical technique must leave enough for the post itself', () => {
    expect(after({ ryu: { start: { stamina: 29 } } }, 'Rising Heel').outcomes).toEqual(['refused']);
    expect(after({ ryu: { start: { stamina: 30 } } }, 'Rising Heel').ryu.stamina).toBe(0);
  });

  test('a sheet with a list of jutsu is held to it, unless the moderator allows more', () => {
    const ryu = { known: ['Ember Shot'] };
    expect(after({ ryu }, 'Water Whip').outcomes).toEqual(['refused']);
    expect(
      after({ ryu }, { say: 'Water Whip', rulings: [{ type: 'allow', what: 'any-jutsu' }] }).outcomes,
    ).toEqual(['waiting']);
  });
});

describe('jutsu damage', () => {
  test('is base points, prowess and outside influences, and a full hit takes it all from HP', () => {
    const say = { say: 'Water Whip', rulings: [{ type: 'influence', slot: 'attack1', amount: 6 }] };
    const post = after({ ryu: { stats: { prowess: 12 } } }, say, 'Take it');
    expect(post.mei).toMatchObject({ hp: 200 - 38, stamina: 150 });
    expect(post.bases('@Mei/1')).toContainEqual(['Damage', 'moderator']);
  });

  test('a sheet may split its prowess by discipline', () => {
    const ryu = { stats: { prowess: 5 }, prowessIn: { taijutsu: 30 } };
    expect([damageOf({ ryu }, 'Rising Heel'), damageOf({ ryu }, 'Water Whip')]).toEqual([50, 25]);
  });

  test('a transformation raises the damage and not the cost', () => {
    const post = after({ ryu: { start: { forms: ['Beast Cloak'] } } }, 'Water Whip', 'Take it');
    expect([post.mei.hp, post.ryu.chakra]).toEqual([160, 180]);
  });

  test("a power-up's percentage is exact", () => {
    const catalog = [{ kind: 'form', name: 'Surge', jutsuPercent: 40 }];
    const setup = { catalog, ryu: { stats: { prowess: 160 }, start: { forms: ['Surge'] } } };
    expect(after(setup, 'Water Whip').state.waiting[0]!.hits[0]!.hp).toBe(252);
  });

  test('charging costs 10 more from the same pool, and adds nothing by itself', () => {
    const [charge, hit] = duel({}, 'Charged Water Whip', 'Take it');
    expect([charge!.ryu.chakra, hit!.mei.hp]).toEqual([170, 180]);
    expect(charge!.warned).toHaveLength(1);
    expect(after({}, 'Charged Rising Heel').ryu).toMatchObject({ stamina: 110, chakra: 200 });
  });

  test('an entry can say what charging adds', () => {
    expect([damageOf({}, 'Thunder Lance'), damageOf({}, 'Charged Thunder Lance')]).toEqual([40, 55]);
  });

  test('an area jutsu is paid once and waits on every enemy', () => {
    const post = after({ others: [ninja('Ken', 'Mist'), ninja('Aya', 'Leaf')] }, 'Rockslide');
    expect([post.state.waiting.map(({ target }) => target), post.ryu.chakra]).toEqual([
      ['@Mei', '@Ken'],
      140,
    ]);
  });
});

describe('the rank bonus', () => {
  test.each([
    ['Jōnin', 'Genin', 40, 40],
    ['Kage', 'Jōnin', 20, 60],
    ['Kage', 'Academy Student', 60, 60],
    ['Jōnin Commander', 'Tokubetsu Jōnin', 20, 40],
    ['Chūnin', 'Genin', 20, 20],
    ['Tokubetsu Jōnin', 'Chūnin', 0, 0],
    ['Kage', 'Kage', 0, 0],
    ['Genin', 'Academy Student', 0, 0],
    ['Chūnin', 'Kage', 0, 0],
  ])('of a %s on a %s is %i by difference and %i flat', (attacker, defender, difference, flat) => {
    const ranks = { ryu: { rank: attacker }, mei: { rank: defender } };
    expect(damageOf(ranks, 'Water Whip')).toBe(20 + difference);
    expect(damageOf({ ...ranks, rules: { rankBonusIs: 'flat' } }, 'Water Whip')).toBe(20 + flat);
  });

  test('is for jutsu only', () => {
    expect(after({ ryu: { rank: 'Kage', stats: { force: 10 } } }, 'Punch', 'Take it').mei.stamina).toBe(140);
  });
});

describe('defensive jutsu', () => {
  const ryu = { stats: { prowess: 20 } };

  test.each([
    ['Stone Wall', 20, 20],
    ['Mist Veil', 30, 10],
    ['Iron Dome', 13, 40],
  ])('%s lets its own share of 40 through', (name, taken, cost) => {
    expect(after({ ryu }, 'Water Whip', name).mei).toMatchObject({ hp: 200 - taken, chakra: 200 - cost });
  });

  test('one that gives no share asks the moderator', () => {
    const setup = { ryu, catalog: probe({ phase: 'defence' }) };
    const [question] = after(setup, 'Water Whip', 'Probe').questions;
    expect(question!.text).toContain("How much of Ryu's Water Whip (40 HP) gets past Probe?");
    const answered = after(setup, 'Water Whip', {
      say: 'Probe',
      rulings: [{ ...question!.offers[0]!.fixed, hp: 7 }],
    });
    expect([answered.questions, answered.mei.hp]).toEqual([[], 193]);
  });
});

describe('effects', () => {
  test('one in words asks the moderator when the jutsu lands, and not when it misses', () => {
    expect(after({}, 'Waking Nightmare', 'Take it').questions).toHaveLength(1);
    expect(after({ mei: { stats: { speed: 10 } } }, 'Waking Nightmare', dodging(10, 10)).questions).toEqual(
      [],
    );
  });

  test("the moderator's answer is posted and changes the pools", () => {
    const rulings = [{ type: 'effect', slot: '1', text: 'She freezes', stamina: -25 }];
    const post = after({}, 'Waking Nightmare', { say: 'Take it', rulings });
    expect(post.mei).toMatchObject({ hp: 180, stamina: 125 });
    expect(post.thread).toContain("The effect of Ryu's Waking Nightmare: She freezes, −25 Stamina.");
  });

  test('a passive jutsu with no numbers asks the moderator', () => {
    const catalog = probe({ phase: 'passive', description: 'Hides the user.' });
    expect(after({ catalog }, 'Probe').questions[0]!.text).toContain('Hides the user.');
  });

  test('healing stops at a full pool', () => {
    expect(after({ ryu: { start: { hp: 190 } } }, 'Mending Palm').ryu).toMatchObject({
      hp: 200,
      chakra: 180,
    });
  });

  test("a form lasts its number of the bearer's later posts", () => {
    const posts = duel(
      { ryu: { stats: { force: 10 } } },
      'Punch, Beast Cloak',
      ...Array.from({ length: 4 }, () => ['Take it', 'Punch']).flat(),
    );
    const blows = posts.flatMap(({ state }) => state.waiting.map(({ hits }) => hits[0]!.stamina));
    expect(blows).toEqual([10, 25, 25, 25, 10]);
  });

  test('entering a form again renews it and does not stack', () => {
    expect(after({}, 'Beast Cloak', 'Pass', 'Beast Cloak').ryu.forms).toEqual([
      { name: 'Beast Cloak', postsLeft: 3 },
    ]);
  });

  test('a form put on by an attack hampers the next dodges for its whole length', () => {
    const mei = { stats: { speed: 20 } };
    const posts = duel({ mei }, 'Clinging Mud', 'Take it', 'Pass', 'Pass', 'Pass', 'Pass');
    expect(posts.map(({ board }) => board.fighters[1]!.dodge)).toEqual([20, 14, 14, 14, 14, 20]);
  });

  test('a form can be dropped', () => {
    expect(after({}, 'Sage Focus', 'Pass', 'Drop Sage Focus').ryu.forms).toEqual([]);
  });
});
