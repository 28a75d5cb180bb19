import { expect, test } from 'vitest';
import { fight, hits, jutsu, SPEAR, times } from '../fight.ts';

const SLOW = 'Double Gravity on Joe';
const ranked = (...ranks) => ranks.map((rank) => `${{ D: 'Power Punch', A: 'Shell Breaker' }[rank]} on Mike`);

test('a slow of 7 at tick 38 moves 45 and 75 to 52 and 89, and reads as a delay', () => {
  const round = fight({ Joe: SPEAR }, { Joe: ranked('D', 'A', 'A'), Mike: SLOW, dice: hits('Mike/1') });
  expect(round.ticks('Joe')).toEqual([15, 52, 89]);
  expect(round.statuses('Joe')).toEqual(['Slowed (delay +7), ends after round 2']);
});

test('a second slow renews the first and adds no delay, whoever casts it', () => {
  const round = fight(
    { Rin: {} },
    { Mike: SLOW, dice: hits('Mike/1') },
    { Rin: SLOW, Joe: times(3, 'Rest'), dice: hits('Rin/1') },
  );
  expect(round.ticks('Joe')).toEqual([32, 64, 96]);
  expect(round.statuses('Joe')).toEqual(['Slowed (delay +7), ends after round 3']);
});

test('when a slow ends, the action under way keeps its time and later ones revert', () => {
  const catalog = [jutsu('Brief Mire', { effects: [{ apply: 'Slowed', ticks: 25 }] })];
  const round = fight(
    { catalog },
    { Mike: 'Brief Mire on Joe', Joe: times(3, 'Rest'), dice: hits('Mike/1') },
  );
  expect(round.ticks('Joe')).toEqual([32, 64, 89]);
});

test('haste brings each later action forward', () => {
  expect(fight({}, { Joe: ['Tailwind', 'Rest', 'Rest'] }).ticks('Joe')).toEqual([38, 58, 78]);
});

test('no action is faster than 1', () => {
  const Joe = { start: { statuses: [{ name: 'Hasted', amount: 50 }] } };
  expect(fight({ Joe }, { Joe: times(3, 'Rest') }).ticks('Joe')).toEqual([1, 2, 3]);
});

test('a hastened action lands no earlier than the next tick', () => {
  const round = fight({ Aya: {} }, { Aya: 'Tailwind on Joe', Joe: ['Pass', 'Rest', 'Rest'] });
  expect(round.ticks('Joe')).toEqual([15, 39, 59]);
});
