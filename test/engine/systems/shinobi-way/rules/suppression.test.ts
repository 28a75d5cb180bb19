import { expect, test } from 'vitest';
import { fight, lands, misses, SPEAR } from '../fight.ts';

const ARMED = { Joe: SPEAR, Mike: SPEAR };
const SUPPRESS = 'Suppressing Strike on Mike';

test('suppression delays the attack under way, and what follows shifts once', () => {
  const round = fight(ARMED, {
    Joe: SUPPRESS,
    Mike: ['Jab on Joe', 'Falling Star Heel on Joe', 'Jab on Joe'],
    dice: { ...lands('Joe/1'), ...misses('Mike/1') },
  });
  expect(round.ticks('Mike')).toEqual([15, 65, 80]);
  expect(round.statuses('Mike')).toEqual([]);
});

test('it passes over an action that is no attack', () => {
  const round = fight(ARMED, { Joe: SUPPRESS, Mike: ['Defend', 'Rest', 'Jab on Joe'], dice: lands('Joe/1') });
  expect(round.ticks('Mike')).toEqual([10, 35, 65]);
});

test('several suppressions add', () => {
  const round = fight(
    { ...ARMED, Aya: SPEAR },
    { Joe: SUPPRESS, Aya: SUPPRESS, Mike: 'Falling Star Heel on Joe', dice: lands('Joe/1', 'Aya/1') },
  );
  expect(round.ticks('Mike')).toEqual([35 + 15 + 15]);
});

test('one that is not used up carries into the next round only', () => {
  const first = { Joe: SUPPRESS, dice: lands('Joe/1') };
  expect(fight(ARMED, first, { Mike: 'Jab on Joe' }).ticks('Mike')).toEqual([30]);
  expect(fight(ARMED, first, {}, { Mike: 'Jab on Joe' }).ticks('Mike')).toEqual([15]);
});

test('it does not hold back an attack on its own tick', () => {
  const round = fight(ARMED, { Joe: SUPPRESS, Mike: ['Thrust on Joe', 'Jab on Joe'], dice: lands('Joe/1') });
  expect(round.ticks('Mike')).toEqual([25, 55]);
});

test('it delays, and is used up by, an attack that then fizzles', () => {
  const round = fight(
    { Joe: SPEAR },
    {
      Joe: SUPPRESS,
      Mike: ['Rest', 'Jab on Joe', 'Shin Kick on Joe'],
      dice: { ...lands('Joe/1'), ...misses('Mike/3') },
    },
  );
  expect(round.ticks('Mike')).toEqual([25, 55, 65]);
  expect(round.outcomes('Mike')).toEqual(['done', 'fizzled', 'dodged']);
});
