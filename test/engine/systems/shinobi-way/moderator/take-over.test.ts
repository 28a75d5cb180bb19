import { expect, test } from 'vitest';
import { fight, hits, rounds } from '../fight.ts';

const LATER = { firstRound: 5 };

test('a battle can start at any round, with pools as they stand', () => {
  const round = fight({ ...LATER, Joe: { start: { hp: 1_234, cp: 56, sp: 7 } } }, {});
  expect([round.hp('Joe'), round.cp('Joe'), round.sp('Joe')]).toEqual([1_234, 56, 7]);
  expect(round.thread).toContain('Round 5');
});

test('a status keeps its amount and its last round', () => {
  const played = rounds(
    { ...LATER, Joe: { start: { statuses: [{ name: 'burn', amount: 60, until: 6 }] } } },
    {},
    {},
    {},
  );
  expect(played.map((round) => round.hp('Joe'))).toEqual([5_940, 5_880, 5_880]);
});

test('a cooldown holds until its round', () => {
  const turn = {
    Joe: 'If hit by any attack, use Bodyswitch',
    Mike: 'Shin Kick on Joe',
    dice: hits('Mike/1'),
  };
  const played = rounds(
    { ...LATER, Joe: { start: { cooldowns: [{ name: 'Substitution', readyIn: 6 }] } } },
    turn,
    turn,
  );
  expect(played.flatMap((round) => round.outcomes('Mike'))).toEqual(['hit', 'cancelled']);
});

test('a genjutsu brings its statuses with it, in secret, and they end with it', () => {
  const Joe = { start: { genjutsu: [{ name: 'Cold Dread', from: 'Mike', until: 5, aware: true }] } };
  const turn = { Joe: 'Shin Kick on Mike', dice: { 'Joe/1': { attack: 12, defence: 10 } } };
  const played = rounds({ ...LATER, Joe }, turn, turn);
  expect(played.flatMap((round) => round.outcomes('Joe'))).toEqual(['dodged', 'hit']);
  expect(played[0].thread).not.toMatch(/Fear|Cold Dread/);
});

test('a caster who is not in the battle is refused by name', () => {
  const Joe = { start: { genjutsu: [{ name: 'Mirage', from: 'Mkie', until: 6 }] } };
  expect(() => fight({ Joe }, {})).toThrow(
    'Joe\'s Mirage is from "Mkie", but no fighter in the battle has that name.',
  );
});
