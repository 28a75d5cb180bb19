import { expect, test } from 'vitest';
import { crits, fight, jutsu, lands, times } from '../fight.ts';

const SWINGS = times(3, 'Lion Combo on Mike');
const diceOf = (round, slot) =>
  round.rolls.filter(({ about }) => about === slot).map(({ address, value }) => [address, value]);

test("changing one order leaves every other slot's dice as they were", () => {
  const [before, after] = [SWINGS, ['Defend', ...SWINGS.slice(1)]].map((Joe) =>
    fight({}, { Joe, Mike: 'Shin Kick on Joe' }),
  );
  for (const slot of ['@Joe/2', '@Joe/3', '@Mike/1']) {
    expect(diceOf(after, slot)).toEqual(diceOf(before, slot));
    expect(diceOf(after, slot)).toHaveLength(2);
  }
});

test('the plan lists the dice that the round may need, under the addresses that are then rolled', () => {
  const round = fight({}, { Joe: 'Fire Burst on Mike', dice: lands('Joe/1') });
  const addresses = ['@Joe/1/attack', '@Joe/1/defence/@Mike', '@Joe/1/effect', '@Joe/1/resist/@Mike'];
  expect([round.plan.dice, round.rolls].map((dice) => dice.map(({ address }) => address))).toEqual([
    addresses,
    addresses,
  ]);
});

test('each action has one line in the post, and the ledger follows from the lines', () => {
  const round = fight(
    {},
    { Joe: ['Fire Burst on Mike', 'Lion Combo on Mike'], dice: { ...lands('Joe/1'), ...crits('Joe/2') } },
  );
  expect(round.lines).toEqual([
    '[30] Joe uses Fire Burst on Mike: 15 vs 5, 300 damage. Effect: 15 vs 5, it lands. Mike gets Burn (30), which ends after round 3.',
    '[55] Joe uses Lion Combo on Mike: 20 vs 5, critical hit, 250 damage.',
    '[End] Burn: Mike loses 30 HP.',
  ]);
  expect(round.hp('Mike')).toBe(6_000 - 300 - 250 - 30);
});

test('a formula that fails is an error that names the entry and the field, never a zero', () => {
  const catalog = [
    jutsu('Rift', { effects: [{ if: 'targetHp / (round - 1) > 2', then: [{ change: 'hp', by: -5 }] }] }),
  ];
  expect(() => fight({ catalog }, { Joe: 'Rift on Mike' })).toThrow(/Rift, if: .* divides by zero/);
});

test('saves in triggers, at the end of a round and on expiry have addresses that a script can type', () => {
  const stings = (when) => ({ when, effects: [{ change: 'hp', by: -10, save: 'physical' }] });
  const catalog = [
    { kind: 'status', name: 'Hornets', rounds: 1, triggers: ['hit', 'round-end', 'expiry'].map(stings) },
  ];
  const dice = {
    'Mike/1': { attack: 15, defence: 5, 'hit1-effect': 15, 'hit1-resist': 5 },
    'Joe/end': { 'trigger1-effect': 15, 'trigger1-resist': 5 },
    'Joe/expiry': { effect: 15, resist: 5 },
  };
  const round = fight(
    { catalog, Joe: { start: { statuses: [{ name: 'Hornets' }] } } },
    { Mike: 'Shin Kick on Joe', dice },
  );
  expect([round.hp('Joe'), round.hp('Mike')]).toEqual([6_000 - 60 - 20, 6_000 - 10]);
});
