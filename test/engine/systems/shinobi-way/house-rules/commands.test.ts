import { expect, test } from 'vitest';
import { fight, hits, jutsu, rounds, SPEAR, times } from '../fight.ts';

const NARROW = { attack: 12, defence: 10 };
const KICK = 'Shin Kick on Joe';

test('Defend takes 10, and gives +2 to dodge until the next action resolves', () => {
  const dice = { 'Mike/1': NARROW, 'Mike/2': NARROW, 'Mike/3': NARROW };
  expect(fight({}, { Joe: ['Defend', 'Pass'], Mike: times(3, KICK), dice }).outcomes('Mike')).toEqual([
    'hit',
    'dodged',
    'hit',
  ]);
});

test('Protect takes the next single-target attack on an ally', () => {
  const round = fight(
    { Aya: {} },
    { Aya: 'Protect Joe', Mike: times(3, KICK), dice: hits('Mike/1', 'Mike/2', 'Mike/3') },
  );
  expect(round.targets('Mike')).toEqual(['Joe', 'Aya', 'Joe']);
});

test('it does not take an area attack, or last into the next round', () => {
  const played = rounds(
    { Aya: {}, Mike: SPEAR },
    { Aya: 'Protect Joe', Mike: 'Sweeping Arc', dice: hits('Mike/1') },
    { Mike: KICK, dice: hits('Mike/1') },
  );
  expect(played.map((round) => round.hp('Joe'))).toEqual([5_766, 5_706]);
});

test('a barrier takes damage first, and what is left goes through', () => {
  const round = fight(
    {},
    { Joe: 'Barrier' },
    { Mike: times(2, 'Water Bullet on Joe'), dice: hits('Mike/1', 'Mike/2') },
  );
  expect([round.damage('Mike'), round.statuses('Joe')]).toEqual([[0, 210], []]);
});

test('as a conditional it is up before the attack arrives, at its own price', () => {
  const round = fight(
    {},
    { Joe: 'If targeted by any attack, use Barrier', Mike: 'Mystic Fireball on Joe', dice: hits('Mike/1') },
  );
  expect([round.hp('Joe'), round.cp('Joe')]).toEqual([5_900, 900]);
});

test('a barrier does not stop a genjutsu', () => {
  expect(fight({}, { Joe: 'Barrier' }, { Mike: 'Pinprick on Joe', dice: hits('Mike/1') }).hp('Joe')).toBe(
    5_940,
  );
});

test('with the chapter off, Defend and Protect fizzle and a barrier asks the moderator', () => {
  const round = fight(
    { Aya: {}, rules: { houseRules: { commands: { enabled: false } } } },
    { Joe: ['Defend', 'Protect Aya', 'Barrier'] },
  );
  expect([round.outcomes('Joe'), round.questions.length]).toEqual([['fizzled', 'fizzled', 'done'], 1]);
});

test('a barrier that a genjutsu raises does not give its name away', () => {
  const catalog = [jutsu('Dream Wall', { discipline: 'genjutsu', effects: [{ barrier: 100, rounds: 2 }] })];
  const round = fight({ catalog }, { Joe: 'Dream Wall' });
  expect(round.statuses('Joe')).toEqual(['Barrier (100 HP), ends after round 2']);
  expect(round.thread).not.toContain('Dream Wall');
});
