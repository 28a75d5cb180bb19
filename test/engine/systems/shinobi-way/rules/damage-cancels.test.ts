import { expect, test } from 'vitest';
import { countered, crits, fight, hits, jutsu, misses, rounds } from '../fight.ts';

const IF_HIT = 'If hit by any attack, use Bodyswitch';
const IF_TARGETED = 'If targeted by any attack, use Bodyswitch';
const BURST = 'Fire Burst on Mike';
const spent = (round) => [round.outcomes('Joe')[0], 1_000 - round.cp('Mike')];

test('a cancel avoids the whole attack, with its secondary effect', () => {
  const round = fight({}, { Joe: BURST, Mike: IF_HIT, dice: hits('Joe/1') });
  expect([round.hp('Mike'), round.rolls.length]).toEqual([6_000, 2]);
});

test("it costs the table's price for the rank of the attack, never the attack's own cost", () => {
  const catalog = [jutsu('Bargain', { rank: 'A', cost: 5, damage: 1 })];
  expect(spent(fight({ catalog }, { Joe: 'Bargain on Mike', Mike: IF_HIT, dice: hits('Joe/1') }))).toEqual([
    'cancelled',
    250,
  ]);
});

test('a forum can price it by its own rank', () => {
  const rules = { conditionals: { cancelPrice: 'cancel' } };
  expect(spent(fight({ rules }, { Joe: BURST, Mike: IF_HIT, dice: hits('Joe/1') }))).toEqual([
    'cancelled',
    25,
  ]);
});

test('"if targeted" fires before the defence die, so it can be wasted', () => {
  const round = fight({}, { Joe: BURST, Mike: IF_TARGETED, dice: { 'Joe/1': { attack: 1 } } });
  expect([spent(round), round.rolls.length]).toEqual([['cancelled', 100], 1]);
});

test('"if hit" waits for a lost defence roll', () => {
  expect(spent(fight({}, { Joe: BURST, Mike: IF_HIT, dice: misses('Joe/1') }))).toEqual(['dodged', 0]);
});

test('a forum can make "if targeted" wait too, which keeps the counter', () => {
  const rules = { conditionals: { ifTargeted: 'after-failed-dodge' } };
  expect(spent(fight({ rules }, { Joe: BURST, Mike: IF_TARGETED, dice: countered('Joe/1') }))).toEqual([
    'countered',
    0,
  ]);
  expect(spent(fight({ rules }, { Joe: BURST, Mike: IF_TARGETED, dice: hits('Joe/1') }))).toEqual([
    'cancelled',
    100,
  ]);
});

test.each([IF_HIT, IF_TARGETED])('against a crit, "%s" does not fire and costs nothing', (Mike) => {
  expect(spent(fight({}, { Joe: BURST, Mike, dice: crits('Joe/1') }))).toEqual(['crit', 0]);
});

test('used in one round, it is ready two rounds later', () => {
  const turn = { Joe: 'Shin Kick on Mike', Mike: IF_HIT, dice: hits('Joe/1') };
  const played = rounds({}, turn, turn, turn);
  expect(played.flatMap((round) => round.outcomes('Joe'))).toEqual(['cancelled', 'hit', 'cancelled']);
  expect(played[1].warned).toEqual([expect.stringContaining('Bodyswitch is on cooldown until round 3')]);
});

test('two different cancels can alternate, and one may have an effect of its own', () => {
  const turn = { Joe: 'Shin Kick on Mike', dice: hits('Joe/1') };
  const round = fight(
    {},
    { ...turn, Mike: IF_HIT },
    { ...turn, Mike: 'If hit by any attack, use Smoke Switch' },
  );
  expect(round.outcomes('Joe')).toEqual(['cancelled']);
  expect(round.thread).toContain('Light-Footed');
});

test('one cancel cannot fill both conditionals', () => {
  const round = fight(
    {},
    { Mike: ['If hit by ninjutsu, use Bodyswitch', 'If hit by taijutsu, use Bodyswitch'] },
  );
  expect(round.warned).toEqual([expect.stringContaining('one damage cancel cannot fill two conditionals')]);
});

test('it cannot be an action', () => {
  const round = fight({}, { Mike: { actions: [{ do: 'use', entry: 'Bodyswitch' }] } });
  expect(round.warned).toEqual([
    "Mike's Bodyswitch will fizzle: a damage cancel works only as a conditional.",
  ]);
});

test('of two attacks on one tick it answers the stated preference, else the heavier, else as a die says', () => {
  const answered = (Aya, Mike, dice = {}) => {
    const round = fight(
      { Aya: {} },
      { Joe: 'Ember Flick on Mike', Aya, Mike, dice: { ...hits('Joe/1', 'Aya/1'), ...dice } },
    );
    return ['Aya', 'Joe'].filter((name) => round.outcomes(name)[0] === 'cancelled');
  };
  expect(answered('Power Punch on Mike', [IF_HIT, 'Prefer Aya'])).toEqual(['Aya']);
  expect(answered('Power Punch on Mike', IF_HIT)).toEqual(['Joe']);
  expect(
    [1, 2].flatMap((first) => answered('Ember Flick on Mike', IF_HIT, { 'Mike/tick15': { first } })),
  ).toEqual(['Aya', 'Joe']);
});
