import { expect, test } from 'vitest';
import { fight, hits, lands, misses, SPEAR } from '../fight.ts';

const FRAIL = { ...SPEAR, start: { hp: 100 } };
const TRADE = { Joe: 'Thrust on Mike', Mike: 'Thrust on Joe' };

test('attacks on one tick both land, and a double knockout is a draw', () => {
  const round = fight({ Joe: FRAIL, Mike: FRAIL }, { ...TRADE, dice: hits('Joe/1', 'Mike/1') });
  expect([round.out('Joe'), round.out('Mike'), round.verdict?.winner]).toEqual(['KO', 'KO', null]);
});

test('with a roll-off, the higher die strikes first and the other attack is lost', () => {
  const rules = { timing: { sameTick: 'roll-off' } };
  const dice = { 'Joe/1': { order: 10 }, 'Mike/1': { order: 90, attack: 15, defence: 5 } };
  const round = fight({ rules, Joe: FRAIL, Mike: FRAIL }, { ...TRADE, dice });
  expect([round.hp('Mike'), round.sp('Joe'), round.verdict?.winner]).toEqual([100, 70, 'Sand']);
});

test('a puppet that loses the roll-off and is broken does not strike', () => {
  const cast = { rules: { timing: { sameTick: 'roll-off' } }, Joe: { equipped: ['Mantis'] }, Mike: SPEAR };
  const dice = { 'Joe/1': { order: 10 }, 'Mike/1': { order: 90, attack: 15, defence: 5 } };
  const round = fight(cast, { Joe: 'Scissor Blades on Mike', Mike: 'Thrust on Mantis', dice });
  expect(round.outcomes("Joe's Mantis")).toEqual(['fizzled']);
});

test('an attack meets the dodge as it was before a buff on the same tick', () => {
  const round = fight(
    {},
    { Joe: 'Splash Whip on Mike', Mike: 'Feather Step', dice: { 'Joe/1': { attack: 11, defence: 10 } } },
  );
  expect(round.outcomes('Joe')).toEqual(['hit']);
});

test('a status that lands on a tick does not change the rolls of that tick', () => {
  const dice = { ...lands('Joe/1'), 'Mike/1': { attack: 11, defence: 10 } };
  expect(fight({}, { Joe: 'Grit Gust on Mike', Mike: 'Splash Whip on Joe', dice }).outcomes('Mike')).toEqual([
    'hit',
  ]);
});

test('a heal on the tick of a knockout fizzles at no cost', () => {
  const round = fight(
    { Mike: FRAIL, Rin: {} },
    { Joe: 'Water Bullet on Mike', Rin: 'Mend on Mike', dice: hits('Joe/1') },
  );
  expect([round.out('Mike'), round.outcomes('Rin'), round.cp('Rin')]).toEqual(['KO', ['fizzled'], 1_000]);
});

test('a fighter knocked out on a tick loses the heal that was due on it', () => {
  const round = fight(
    { Mike: { start: { hp: 100 } }, Rin: {} },
    { Joe: 'Water Bullet on Mike', Mike: 'Mend', dice: hits('Joe/1') },
  );
  expect([round.out('Mike'), round.outcomes('Mike'), round.cp('Mike')]).toEqual(['KO', [], 1_000]);
});

test.each([
  ['Joe', 'Mike'],
  ['Mike', 'Joe'],
])('an item that %s throws comes before the heal of %s', (thrower, victim) => {
  const cast = {
    [thrower]: { carried: ['Paper Bomb'] },
    [victim]: { carried: ['Bandages'], start: { hp: 150 } },
  };
  const dice = { [`${thrower}/1`]: { effect: 15, resist: 5 } };
  expect(fight(cast, { [thrower]: `Paper Bomb on ${victim}`, [victim]: 'Bandages', dice }).out(victim)).toBe(
    'KO',
  );
});

test.each([
  ['Joe', 'Mike'],
  ['Mike', 'Joe'],
])('%s is still hidden from %s on the tick that they attack', (hider, other) => {
  const orders = { [hider]: 'Shin Kick on ' + other, [other]: 'Shin Kick on ' + hider };
  const dice = { ...misses(`${hider}/1`), [`${other}/1`]: { attack: 15, defence: 10 } };
  const round = fight(
    { [hider]: { carried: ['Smoke Pellet'] } },
    { [hider]: 'Smoke Pellet' },
    { ...orders, dice },
  );
  expect(round.outcomes(other)).toEqual(['dodged']);
});
