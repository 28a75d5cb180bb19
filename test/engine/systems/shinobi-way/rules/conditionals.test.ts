import { expect, test } from 'vitest';
import { fight, hits, SPEAR, times } from '../fight.ts';

const SWITCH = 'If hit by any attack, use Bodyswitch';
const SMOKE = 'If hit by any attack, use Smoke Switch';
const KICKS = { Joe: times(3, 'Shin Kick on Mike'), dice: hits('Joe/1', 'Joe/2', 'Joe/3') };
const KICK = { Joe: 'Shin Kick on Mike', dice: hits('Joe/1') };

test('a conditional is instant, uses no action and moves no tick', () => {
  const round = fight({}, { ...KICK, Mike: [...times(4, 'Pass'), SWITCH] });
  expect([round.outcomes('Joe'), round.ticks('Mike')]).toEqual([['cancelled'], [15, 30, 45, 60]]);
});

test('two fire once each, in their listed order, one to an attack', () => {
  const round = fight({}, { ...KICKS, Mike: [SMOKE, SWITCH] });
  expect(round.outcomes('Joe')).toEqual(['cancelled', 'cancelled', 'hit']);
  expect(round.lines.join().match(/escapes with [\w ]+/g)).toEqual([
    'escapes with Smoke Switch',
    'escapes with Bodyswitch',
  ]);
});

test('a third is dropped, with a warning', () => {
  const round = fight(
    {},
    { ...KICK, Mike: ['If aware of a genjutsu, use Cancel', 'If hit by ninjutsu, use Smoke Switch', SWITCH] },
  );
  expect(round.outcomes('Joe')).toEqual(['hit']);
  expect(round.warned).toEqual([
    `Mike's conditional 3, "${SWITCH}", is dropped: a fighter has 2 conditionals a round.`,
  ]);
});

test('it answers only the discipline and the attacker that it names', () => {
  const turn = {
    Joe: ['Shin Kick on Mike', 'Ember Flick on Mike'],
    Aya: 'Ember Flick on Mike',
    dice: hits('Joe/1', 'Joe/2', 'Aya/1'),
  };
  const round = fight({ Aya: {} }, { ...turn, Mike: 'If hit by ninjutsu from Joe, use Bodyswitch' });
  expect(['Joe', 'Aya'].map(round.outcomes)).toEqual([['hit', 'cancelled'], ['hit']]);
});

test('"any attack" covers puppets, but not a genjutsu', () => {
  const round = fight(
    { Joe: { equipped: ['Heron'] } },
    { Joe: ['Pinprick on Mike', 'Scissor Blades on Mike'], Mike: SWITCH, dice: hits('Joe/1', 'Joe/2') },
  );
  expect(['Joe', "Joe's Heron"].flatMap(round.outcomes)).toEqual(['hit', 'cancelled']);
});

test('it does not fire at 0 CP, and with 1 CP it burns the rest', () => {
  const at = (cp) => fight({ Mike: { start: { cp } } }, { ...KICK, Mike: SWITCH });
  expect([at(0).outcomes('Joe'), at(1).outcomes('Joe'), at(1).hp('Mike')]).toEqual([
    ['hit'],
    ['cancelled'],
    6_000 - 48,
  ]);
  expect(at(0).warned).toEqual([
    `Mike's conditional 1, "${SWITCH}", cannot fire as things stand: no chakra is left.`,
  ]);
});

test('it does not fire while Exhausted, but is kept for after recovery', () => {
  expect(fight({ Mike: { start: { sp: 0 } } }, { ...KICKS, Mike: SWITCH }).outcomes('Joe')).toEqual([
    'hit',
    'hit',
    'cancelled',
  ]);
});

test('one that needs seals does not fire with a weapon in hand, and is warned of', () => {
  const round = fight({ Mike: SPEAR }, { ...KICK, Mike: 'If targeted by any attack, use Barrier' });
  expect(round.hp('Mike')).toBe(5_940);
  expect(round.warned).toEqual([
    expect.stringContaining('handseals with Spear in hand need One-Handed Seals'),
  ]);
});

test("an offensive one needs the moderator's approval", () => {
  const turn = { ...KICK, Mike: 'If hit by any attack, use Ember Flick' };
  expect(fight({}, turn).warned).toEqual([expect.stringContaining("needs the moderator's approval")]);
  const approved = fight(
    {},
    { ...turn, rulings: [{ kind: 'approve', action: '@Mike/if1' }], dice: hits('Joe/1', 'Mike/if1') },
  );
  expect([approved.hp('Joe'), approved.hp('Mike'), approved.cp('Mike')]).toEqual([5_920, 5_940, 975]);
});

test('awareness cannot set off an answer to an attack', () => {
  const round = fight({}, { Mike: { conditionals: [{ when: 'aware', use: 'Bodyswitch' }] } });
  expect(round.warned).toEqual([expect.stringContaining('is dropped: Bodyswitch answers an attack')]);
});

test('one that never fires is told only to its player, and costs nothing', () => {
  const round = fight({}, { Mike: SWITCH });
  expect(round.thread + round.messages.Joe).not.toContain('Bodyswitch');
  expect([round.messages.Mike.includes(`Not used: ${SWITCH}.`), round.cp('Mike')]).toEqual([true, 1_000]);
});
