import { describe, expect, test } from 'vitest';
import { after, dodging, duel, type Post } from './duel.ts';

const strong = { stats: { force: 40 }, inventory: ['Katana'] };

describe('hand to hand', () => {
  test("a blow takes the attacker's Force from the Stamina pool", () => {
    expect(after({ ryu: strong }, 'Punch', 'Take it').mei).toMatchObject({ stamina: 110, hp: 200 });
  });

  test('a transformed fighter strikes with the raised Force', () => {
    const ryu = { ...strong, start: { forms: ['Beast Cloak'] } };
    expect(after({ ryu }, 'Punch', 'Take it').mei.stamina).toBe(150 - 55);
  });

  test('damage past an empty Stamina pool comes off HP, as a house rule', () => {
    const post = after({ ryu: strong, mei: { start: { stamina: 15 } } }, 'Punch', 'Take it');
    expect(post.mei).toMatchObject({ stamina: 0, hp: 175 });
    expect(post.bases('@Mei/1')).toContainEqual(['Overflow', 'house']);
  });

  test('without that house rule an empty Stamina pool loses no more', () => {
    const setup = { ryu: strong, mei: { start: { stamina: 15 } }, rules: { staminaSpills: false } };
    expect(after(setup, 'Punch', 'Take it').mei).toMatchObject({ stamina: 0, hp: 200 });
  });
});

describe('weapons', () => {
  test.each([
    ['Cut', 5],
    ['Slash', 15],
    ['Stab', 25],
  ])('a %s takes %i HP on top of Force from Stamina', (blow, hp) => {
    expect(after({ ryu: strong }, `${blow} Mei`, 'Take it').mei).toMatchObject({
      stamina: 110,
      hp: 200 - hp,
    });
  });

  test('weapon ninjutsu has no weapon extra', () => {
    expect(after({ ryu: strong }, 'Slash Mei with Gale Blade', 'Take it').mei).toMatchObject({
      stamina: 150,
      hp: 180,
    });
  });

  test('a weapon that is not in the inventory is refused and costs nothing', () => {
    const post = after({ ryu: strong }, 'Stab Mei with Spear');
    expect(post.warned).toEqual(["Ryu's Spear stab does not happen: it is not in the inventory."]);
    expect([post.state.waiting, post.ryu.stamina]).toEqual([[], 150]);
  });

  test('the scene can provide a weapon', () => {
    const say = { say: 'Stab Mei with Spear', rulings: [{ type: 'allow', what: 'any-weapon' }] };
    expect(after({ ryu: strong }, say, 'Take it').mei.hp).toBe(175);
  });

  test('a weapon makes only its own blows', () => {
    expect(after({ ryu: { inventory: ['Shuriken'] } }, 'Stab Mei with Shuriken').outcomes).toEqual([
      'refused',
    ]);
  });
});

describe('blocking', () => {
  const blocks = (count: number): Post[] => Array.from({ length: count }, () => ['Punch', 'Block']).flat();
  const sturdy = { ryu: strong, mei: { stats: { stamina: 20 } } };

  test('Force 40 against a Stamina stat of 20 costs 10', () => {
    const post = after(sturdy, 'Punch', 'Block');
    expect(post.mei.stamina).toBe(350 - 10);
    expect(post.working('@Mei/1')).toContain('Block: (40 Force − 20 Stamina stat) / 2 = 10');
  });

  test('an odd half is rounded down', () => {
    expect(after({ ryu: strong, mei: { stats: { stamina: 1 } } }, 'Punch', 'Block').mei.stamina).toBe(
      160 - 19,
    );
  });

  test('a block never heals', () => {
    const mei = { stats: { stamina: 60 }, start: { stamina: 100 } };
    expect(after({ ryu: strong, mei }, 'Punch', 'Block').mei.stamina).toBe(100);
  });

  test("a block stops a weapon's extra", () => {
    expect(after(sturdy, 'Stab Mei', 'Block').mei).toMatchObject({ hp: 200, stamina: 340 });
  });

  test('a form raises the Stamina stat for a block but does not resize the pool', () => {
    const post = after({ ryu: strong, mei: { start: { forms: ['Stone Skin'] } } }, 'Punch', 'Block');
    expect(post.truth.standings[1]!.pools[2]).toMatchObject({ start: 150, end: 150 - 12, max: 150 });
  });

  test('a jutsu cannot be blocked', () => {
    const post = after({}, 'Water Whip', 'Block');
    expect(post.mei).toMatchObject({ hp: 180, blocks: 0 });
    expect(post.warned).toEqual([
      "Mei cannot block Ryu's Water Whip: a jutsu cannot be blocked. It lands in full.",
    ]);
  });

  test('a fighter with no Stamina cannot block', () => {
    expect(after({ ryu: strong, mei: { start: { stamina: 0 } } }, 'Punch', 'Block').mei.hp).toBe(160);
  });

  test('after three blocks the next attack is taken head-on', () => {
    const post = after(sturdy, ...blocks(4));
    expect(post.outcomes).toEqual(['hit']);
    expect(post.mei.stamina).toBe(350 - 30 - 40);
  });

  test('after three blocks the next attack may be dodged', () => {
    const mei = { stats: { speed: 25 } };
    expect(after({ ryu: strong, mei }, ...blocks(3), 'Punch', dodging(10, 10)).outcomes).toEqual(['dodged']);
  });

  test('after three blocks a defensive jutsu is no way out', () => {
    const post = after(sturdy, ...blocks(3), 'Punch', 'Stone Wall');
    expect([post.outcomes, post.mei.chakra]).toEqual([['hit'], 200]);
  });

  test.each([
    ['after any hit or dodge', [1, 0, 1, 2, 3, 0, 1]],
    ['after the forced attack', [1, 1, 2, 3, 0, 1, 2]],
    ['never', [1, 1, 2, 3, 3, 3, 3]],
  ])('the block count starts again %s', (blocksReset, counts) => {
    const posts = duel({ ...sturdy, rules: { blocksReset } }, ...blocks(1), 'Punch', 'Take it', ...blocks(5));
    expect(posts.filter((_, index) => index % 2 === 1).map(({ mei }) => mei.blocks)).toEqual(counts);
  });

  test('trying a dodge gives the blocks back, even if it fails', () => {
    expect(after(sturdy, ...blocks(2), 'Punch', dodging(1, 1)).mei.blocks).toBe(0);
  });

  test('each defender has a count of their own', () => {
    const post = after(sturdy, 'Punch', 'Block, punch', 'Block, punch', 'Block');
    expect([post.ryu.blocks, post.mei.blocks]).toEqual([1, 2]);
  });
});
