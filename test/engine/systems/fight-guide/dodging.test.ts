import { expect, test } from 'vitest';
import { after, dodging, duel } from './duel.ts';

const against = (force: number, rules = {}) => ({
  ryu: { stats: { force }, inventory: ['Katana'] },
  mei: { stats: { speed: 10, perception: 6 } },
  rules,
});

test('Speed and Perception above the damage dodge with no roll', () => {
  const post = after(against(15), 'Punch', 'Dodge');
  expect([post.outcomes, post.rolls, post.plan.dice]).toEqual([['dodged'], [], []]);
});

test('a tie before the dice is rolled, not a graze', () => {
  expect(after(against(16), 'Punch', dodging(1, 1)).outcomes).toEqual(['dodged']);
});

test.each([
  [25, 'dodged', 0],
  [26, 'grazed', 13],
  [27, 'hit', 27],
])('a defence of 16 with a 6 and a 4 makes 26: against %i it is %s', (force, outcome, lost) => {
  const post = after(against(force), 'Punch', dodging(6, 4));
  expect([post.outcomes, post.mei.stamina]).toEqual([[outcome], 150 - lost]);
  expect(post.working('@Mei/1')).toContain(`Roll: 6 + 4 + 16 = 26 against ${force}`);
});

test('a grazing jutsu takes half its damage from HP, rounded down', () => {
  const setup = { ...against(0), ryu: { stats: { prowess: 7 } } };
  expect(after(setup, 'Water Whip', dodging(6, 5)).mei.hp).toBe(200 - 13);
});

test("a weapon's extra counts towards the dodge, and a graze halves each pool by itself", () => {
  expect(after(against(21), 'Cut Mei', dodging(6, 4)).mei).toMatchObject({ stamina: 150 - 10, hp: 200 - 2 });
});

test('the rank bonus counts towards the dodge', () => {
  const setup = { ...against(0), ryu: { rank: 'Chūnin' } };
  expect(after(setup, 'Ember Shot', dodging(7, 7)).outcomes).toEqual(['grazed']);
});

test('a defence of 16 can never dodge a B-rank jutsu, and is told so before the roll', () => {
  const [attack, answer] = duel(against(0), 'Thunder Lance', dodging(10, 10));
  expect(attack!.thread).toContain('no roll can dodge it');
  expect(answer!.plan.warnings[0]!.text).toContain('on any roll');
  expect(answer!.outcomes).toEqual(['hit']);
});

test('the odds shown are those of all hundred falls of the dice', () => {
  const falls = Array.from(
    { length: 100 },
    (_, fall) => 16 + (Math.floor(fall / 10) + 1) + ((fall % 10) + 1),
  );
  for (let force = 15; force <= 38; force++) {
    const { odds } = after(against(force), 'Punch', null).plan.board.incoming[0]!.hits[0]!.dodge;
    const counts = [1, 0, -1].map(
      (sign) => falls.filter((total) => Math.sign(total - force) === sign).length,
    );
    expect(odds.map(({ text }) => text)).toEqual(counts.map((count) => `${count}%`));
  }
});

test('a chance short of certainty never reads 100%', () => {
  const { thread } = after(against(22, { dodgeDice: 6 }), 'Punch');
  expect(thread).toContain('over 99.99% to dodge, under 0.01% to be grazed');
});

test('the plan lists the dice that the roll uses', () => {
  const post = after(against(30), 'Punch', 'Dodge');
  expect(post.plan.dice.map(({ address }) => address)).toEqual(['@Mei/1/die1', '@Mei/1/die2']);
  expect(post.rolls.map(({ address }) => address)).toEqual(['@Mei/1/die1', '@Mei/1/die2']);
});

test("the dice in a player's post are checked against those used, and never replace them", () => {
  const say = (die2: number) => ({ say: 'Dodge, rolled 10 and 9', dice: { 'Mei/1': { die1: 9, die2 } } });
  expect(after(against(30), 'Punch', say(10)).warned).toEqual([]);
  const post = after(against(30), 'Punch', say(1));
  expect(post.outcomes).toEqual(['hit']);
  expect(post.warned).toEqual(["Mei's post gives rolls of 10 and 9, but the round uses 9 and 1."]);
});
