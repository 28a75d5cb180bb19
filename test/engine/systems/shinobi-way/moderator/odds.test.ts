import { expect, test } from 'vitest';
import { fight, jutsu, SPEAR } from '../fight.ts';

const odds = (cast, turn, id = '@Joe/1') =>
  Object.fromEntries(
    fight(cast, turn)
      .plan.reports.find((report) => report.id === id)
      .odds.map(({ label, text }) => [label, text]),
  );
const THRUST = { Joe: 'Thrust on Mike' };

test('between equals, 190 of 400 pairs of dice land, and 19 each are a crit and a counter', () => {
  expect(odds({ Joe: SPEAR }, THRUST)).toEqual({
    Lands: '47.5%',
    Crit: '4.75%',
    Countered: '4.75%',
    Damage: '522, or 1044 on a crit',
    'Average damage': '272.74…',
  });
});

test('no lead makes an attack certain, since a 20 always dodges', () => {
  const catalog = [jutsu('Sure', { damage: 10, accuracy: 100 })];
  expect(odds({ catalog }, { Joe: 'Sure on Mike' }).Lands).toBe('95.25%');
});

test('they follow a widened range and the rule for a clash', () => {
  const cast = {
    Joe: { ...SPEAR, abilities: ['Killer Instinct'] },
    rules: { attacks: { critAgainstCounter: 'attacker-wins' } },
  };
  expect(odds(cast, THRUST)).toMatchObject({ Crit: '10%', Countered: '4.5%' });
});

test('someone who cannot strike back never counters', () => {
  expect(odds({ Joe: SPEAR, Mike: { start: { sp: -90 } } }, THRUST).Countered).toBe('0%');
});

test('they count a buff that the orders put up first', () => {
  // With +3, 34 more of the 361 pairs without a 20 win, and so does 20 against 20.
  expect(odds({ Joe: SPEAR }, { Joe: ['Steady Breath', 'Thrust on Mike'] }, '@Joe/2').Lands).toBe(
    `${(171 + 19 + 18 + 17 + 19 + 1) / 4}%`,
  );
});

test('an area attack has odds for each target, and a conditional is named but not counted', () => {
  const figures = odds(
    { Joe: SPEAR, Rin: {} },
    { Joe: 'Sweeping Arc', Mike: 'If hit by any attack, use Bodyswitch' },
  );
  expect(figures).toMatchObject({
    'Lands on Mike': '47.5%',
    'Lands on Rin': '47.5%',
    'Not counted': 'Mike has a conditional that may answer it',
  });
});
