import { describe, expect, test } from 'vitest';
import { after, dodging, duel, ninja } from './duel.ts';

const ryu = { stats: { force: 20 } };

describe('a post', () => {
  test('defends, attacks and then acts passively, in whatever order it is written', () => {
    const { record } = after({}, 'Ember Shot', 'Stone Skin, punch Ryu, take it');
    expect(record.actions).toMatchObject([{ phase: 'defence' }, { phase: 'attack' }, { phase: 'passive' }]);
  });

  test('with an attack costs 10 Stamina, jutsu included, hit or miss', () => {
    expect(after({ mei: { stats: { speed: 99 } } }, 'Ember Shot', 'Dodge').ryu.stamina).toBe(140);
  });

  test('without an attack costs nothing', () => {
    expect(after({}, 'Pass').ryu.stamina).toBe(150);
  });

  test('cannot attack without the Stamina for it', () => {
    expect(after({ ryu: { start: { stamina: 9 } } }, 'Ember Shot').outcomes).toEqual(['refused']);
  });

  test('spent recovering regains 20 Stamina, as a house rule', () => {
    const post = after({ ryu: { start: { stamina: 50 } } }, 'Recover');
    expect([post.ryu.stamina, post.bases('@Ryu/passive1')]).toEqual([70, [['Recovery', 'house']]]);
  });

  test('cannot both attack and recover', () => {
    expect(after({ ryu: { start: { stamina: 50 } } }, 'Punch, recover').ryu.stamina).toBe(40);
  });

  test('has one passive action, and more if the moderator finds it fair', () => {
    const say = 'Sage Focus, Stone Skin';
    expect(after({}, say).outcomes).toEqual(['done', 'refused']);
    expect(after({}, { say, rulings: [{ type: 'allow', what: 'more-passives' }] }).outcomes).toEqual([
      'done',
      'done',
    ]);
  });

  test('recovers once, however many passive actions it has', () => {
    expect(
      after({ ryu: { start: { stamina: 50 } }, rules: { passiveActions: 3 } }, 'Recover x2').ryu.stamina,
    ).toBe(70);
  });

  test('has one defence for each attack', () => {
    const say = {
      defences: [
        { kind: 'take', post: 1 },
        { kind: 'block', post: 1 },
      ],
    };
    const post = after({ ryu }, 'Punch', { say });
    expect([post.outcomes, post.warned.length]).toEqual([['hit'], 1]);
  });

  test('answers each of several attackers', () => {
    const others = [ninja('Ken', 'Leaf', ryu)];
    const post = after(
      { ryu, others, mei: { order: 2 } },
      { by: 'Mei', say: 'Pass' },
      { by: 'Ryu', say: 'Punch' },
      'Kick Mei',
      { by: 'Mei', say: 'Take it from Ken, block Ryu' },
    );
    expect(post.record.actions).toMatchObject([
      { actor: 'Ryu', outcome: 'blocked' },
      { actor: 'Ken', outcome: 'hit' },
    ]);
  });

  test('that gives no answer takes the attack in full', () => {
    const post = after({ ryu }, 'Punch', 'Kick');
    expect(post.mei.stamina).toBe(150 - 20 - 10);
    expect(post.warned).toEqual(["Mei gives no answer to Ryu's punch, so it lands in full."]);
  });

  test('that never comes leaves the attack waiting', () => {
    const post = after({ ryu }, 'Punch', null);
    expect([post.mei.stamina, post.state.waiting.length, post.state.turn]).toEqual([150, 1, '@Ryu']);
  });

  test('out of turn is not used', () => {
    const post = after({}, { by: 'Mei', say: 'Punch' });
    expect([post.state.waiting, post.warned]).toEqual([
      [],
      ["This is Ryu's post, so Mei's orders are not used."],
    ]);
  });
});

describe('a chain', () => {
  const setup = { ryu, mei: { stats: { speed: 10 } } };

  test('is one attacking action and pays once', () => {
    const post = after(setup, 'Punch, kick, punch');
    expect([post.state.waiting.length, post.ryu.stamina, post.warned]).toEqual([1, 140, []]);
  });

  test.each([
    ['a block', 'Block', 'blocked'],
    ['a dodge', dodging(10, 10), 'dodged'],
    ['a defensive jutsu', 'Stone Wall', 'reduced'],
  ])('is cancelled by %s of its first hit', (_, answer, outcome) => {
    expect(after(setup, 'Punch, kick', answer).outcomes).toEqual([outcome, 'cancelled']);
  });

  test('goes on after a failed dodge or a graze', () => {
    expect(after(setup, 'Punch, kick', dodging(1, 1)).mei.stamina).toBe(110);
    expect(after(setup, 'Punch, kick', dodging(5, 5)).mei.stamina).toBe(120);
  });

  test('has its later hits defended only by agreement', () => {
    const say = 'Take it, then block';
    expect(after(setup, 'Punch, kick', say).outcomes).toEqual(['hit', 'hit']);
    const agreed = { say, rulings: [{ type: 'allow', what: 'more-defences' }] };
    expect(after(setup, 'Punch, kick', agreed).outcomes).toEqual(['hit', 'blocked']);
  });

  test("lets a later hit's dodge be typed in", () => {
    const dice = { 'Mei/1': { die1: 1, die2: 1 }, 'Mei/1.2': { die1: 9, die2: 9 } };
    const post = after(setup, 'Punch, kick', {
      say: 'Dodge x2',
      dice,
      rulings: [{ type: 'allow', what: 'more-defences' }],
    });
    expect([post.outcomes, post.plan.dice.length]).toEqual([['hit', 'dodged'], 4]);
  });

  test('of more than three hits is a warning', () => {
    expect(after(setup, 'Punch x4').warned).toEqual([
      "Ryu's chain has 4 hits. Check that more than 3 is fair.",
    ]);
  });
});

describe('the Stamina pool', () => {
  test.each([
    ['Academy Student', 0, 100],
    ['Genin', 0, 150],
    ['Chūnin', 25, 450],
    ['tokubetsu jonin', 0, 200],
    ['Jōnin', 1, 310],
    ['Jōnin Commander', 0, 300],
    ['Kage', 0, 500],
  ])('of a %s with a Stamina stat of %i is %i', (rank, stamina, pool) => {
    expect(after({ ryu: { rank, stats: { stamina } } }, 'Pass').ryu.stamina).toBe(pool);
  });
});

describe('challenging a lower rank', () => {
  const ranks = { ryu: { rank: 'Jōnin' } };

  test('is a warning, once', () => {
    const [first, , later] = duel(ranks, 'Punch', 'Take it', 'Punch');
    expect(first!.warned[0]).toContain("needs the Guild Captain's permission");
    expect(later!.warned).toEqual([]);
  });

  test.each(['spar', 'storyline'])('is allowed for a %s', (what) => {
    expect(after(ranks, 'Punch').offers.map(({ fixed }) => fixed)).toContainEqual({ type: 'allow', what });
    expect(after(ranks, { say: 'Punch', rulings: [{ type: 'allow', what }] }).warned).toEqual([]);
  });

  test('does not cover a higher rank who hits back, or two ranks of one tier', () => {
    expect(after({ mei: { rank: 'Kage' } }, 'Punch', 'Take it, punch').warned).toEqual([]);
    expect(after({ ryu: { rank: 'Jōnin Commander' }, mei: { rank: 'Jōnin' } }, 'Punch').warned).toEqual([]);
  });
});

describe('the end', () => {
  test('a fighter at 0 HP is defeated before they can attack', () => {
    const post = after({ mei: { start: { hp: 5 } } }, 'Ember Shot', 'Take it, Sunfall');
    expect(post.mei).toMatchObject({ hp: 0, out: 'ko', chakra: 200 });
    expect(post.thread).toContain('HP 5 − 10 = −5 → 0');
    expect([post.verdict?.winner, post.state.waiting]).toEqual(['Leaf', []]);
  });

  test('the posting order passes over a fighter who is out', () => {
    const setup = { others: [ninja('Ken', 'Mist')] };
    expect(after(setup, 'Pass', 'Yield', 'Pass', 'Pass').state.turn).toBe('@Ken');
  });
});
