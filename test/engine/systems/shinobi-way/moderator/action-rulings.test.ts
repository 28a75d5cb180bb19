import { expect, test } from 'vitest';
import { fight, hits, lands, misses, SPEAR } from '../fight.ts';

const ruled = (ruling, dice = hits('Joe/1'), cast = {}) =>
  fight(cast, { Joe: ['Fire Burst on Mike', 'Rest'], dice, rulings: [{ action: '@Joe/1', ...ruling }] });
const RESISTED = { 'Joe/1': { attack: 15, defence: 5, effect: 5, resist: 15 } };
const UNROLLED = { 'Joe/1': { effect: 5, resist: 15 } };

test.each([
  ['hit', UNROLLED, 5_700, 6_000, 900],
  ['crit', {}, 5_340, 6_000, 900],
  ['dodged', {}, 6_000, 6_000, 900],
  ['countered', {}, 6_000, 5_900, 900],
  ['fizzled', {}, 6_000, 6_000, 1_000],
])('an outcome can be forced: %s', (outcome, dice, ...pools) => {
  const round = ruled({ kind: 'outcome', outcome }, dice);
  expect([round.outcomes('Joe')[0], round.hp('Mike'), round.hp('Joe'), round.cp('Joe')]).toEqual([
    outcome,
    ...pools,
  ]);
});

test("it can be narrowed to one of an area attack's targets", () => {
  const rulings = [{ kind: 'outcome', action: '@Joe/1', target: '@Rin', outcome: 'dodged' }];
  expect(
    ['Mike', 'Rin'].map(
      fight({ Joe: SPEAR, Rin: {} }, { Joe: 'Sweeping Arc', dice: hits('Joe/1'), rulings }).hp,
    ),
  ).toEqual([5_766, 6_000]);
});

test.each([
  ['lands', 5_670],
  ['resisted', 5_700],
])('an effect can be forced: %s', (outcome, hp) => {
  expect(ruled({ kind: 'effect', outcome }).hp('Mike')).toBe(hp);
});

test('changed damage carries into the Burn that follows, and is disclosed with its reason', () => {
  const round = ruled({ kind: 'damage', damage: 500, reason: 'Oil on the floor' }, lands('Joe/1'));
  expect([round.hp('Mike'), round.basis('@Joe/1', 'Damage')]).toEqual([6_000 - 500 - 50, 'moderator']);
  expect(round.thread).toContain("Ruling: Joe's action 1 deals 500 damage. Reason: Oil on the floor");
});

test('a changed chakra cost is told only to its player', () => {
  const round = ruled({ kind: 'cost', cost: 37 }, RESISTED);
  expect(round.cp('Joe')).toBe(963);
  expect(
    [round.messages.Joe, round.messages.Mike, round.thread].map((text) => text.includes('costs 37')),
  ).toEqual([true, false, false]);
});

test('a forced tick moves what follows, on the same dice', () => {
  const round = ruled({ kind: 'tick', tick: 5 }, RESISTED);
  expect([round.ticks('Joe'), round.hp('Mike')]).toEqual([[5, 30], 5_700]);
});

test('blocked eye contact makes a visual genjutsu fail, at its full cost', () => {
  const round = fight({}, { Joe: 'Mirage on Mike', rulings: [{ kind: 'obstruct', action: '@Joe/1' }] });
  expect([round.statuses('Mike'), round.cp('Joe'), round.rolls]).toEqual([[], 850, []]);
});

test('a jutsu that is only prose asks when it lands, and not when it misses', () => {
  const asks = (dice) => fight({}, { Joe: 'Shifting Ground on Mike', dice }).questions.length;
  expect([asks(hits('Joe/1')), asks(misses('Joe/1'))]).toEqual([1, 0]);
});

test('the answer goes into the line, with the HP and the status that it gives', () => {
  const rulings = [
    {
      kind: 'answer',
      action: '@Joe/1',
      text: 'A pit opens.',
      hp: -120,
      status: 'Burn',
      amount: 25,
      rounds: 2,
    },
  ];
  const round = fight({}, { Joe: 'Shifting Ground on Mike', dice: hits('Joe/1'), rulings });
  expect([round.questions, round.hp('Mike'), round.statuses('Mike')]).toEqual([
    [],
    6_000 - 120 - 25,
    ['Burn (25), ends after round 2'],
  ]);
  expect(round.lines[0]).toContain('A pit opens.');
});

test('a ruling that no longer touches anything is warned of, and not posted', () => {
  const round = ruled({ kind: 'damage', damage: 500 }, misses('Joe/1'));
  expect(round.warnings.map(({ text }) => text)).toEqual([
    "This ruling changes nothing as the round now goes: Joe's action 1 deals 500 damage.",
  ]);
  expect(round.thread).not.toContain('Ruling');
});

test('an area attack that is ruled to fizzle on one target is not told as a dodge', () => {
  const { lines } = fight(
    { Rin: {} },
    {
      Joe: 'Thunderclap',
      rulings: [{ kind: 'outcome', action: '@Joe/1', target: '@Rin', outcome: 'fizzled' }],
    },
  );
  expect(lines).toContain('[30] Joe uses Thunderclap on Rin: it fizzles.');
});
