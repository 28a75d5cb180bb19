import { expect, test } from 'vitest';
import { fight, hits, jutsu, misses } from '../fight.ts';

const FIREBALL = 'Mystic Fireball on Mike';
const cast = (start, more = {}, Joe = [FIREBALL]) =>
  fight({ Joe: { start }, ...more }, { Joe, dice: hits('Joe/1') });
const refused = (start, more = {}, Joe = [FIREBALL]) => fight({ Joe: { start }, ...more }, { Joe });

test('a jutsu with no cost of its own is priced by its rank', () => {
  const spent = (rank) =>
    1_000 -
    fight({ catalog: [jutsu('Probe', { rank, effects: [{ heal: 1 }] })] }, { Joe: 'Probe' }).cp('Joe');
  expect([...'EDCBASX'].map(spent)).toEqual([25, 50, 100, 150, 250, 400, 600]);
});

test('a forum can set the prices', () => {
  expect(cast({}, { rules: { chakra: { costs: { B: 90 } } } }).cp('Joe')).toBe(910);
});

test('a miss is paid for', () => {
  expect(fight({}, { Joe: FIREBALL, dice: misses('Joe/1') }).cp('Joe')).toBe(850);
});

test('a cost of 150 with 125 CP and 180 HP leaves 0 CP and 130 HP, whatever the armor', () => {
  const round = fight(
    { Joe: { equipped: ['Plate Vest'], start: { cp: 125, hp: 180 } } },
    { Joe: FIREBALL, dice: hits('Joe/1') },
  );
  expect([round.cp('Joe'), round.hp('Joe'), round.warned]).toEqual([
    0,
    130,
    ['Joe will burn chakra for 50 HP.'],
  ]);
});

test('paying exactly costs no HP, and the next jutsu finds the pool empty', () => {
  const round = cast({ cp: 150 }, {}, [FIREBALL, FIREBALL]);
  expect([round.hp('Joe'), round.outcomes('Joe')]).toEqual([6_000, ['hit', 'fizzled']]);
  expect(round.warned).toEqual(["Joe's Mystic Fireball will fizzle: no chakra is left."]);
});

test('at 0 CP even a free jutsu is barred', () => {
  const round = refused({ cp: 0 }, { catalog: [jutsu('Gift', { cost: 0, damage: 1 })] }, ['Gift on Mike']);
  expect([round.outcomes('Joe'), round.out('Joe')]).toEqual([['fizzled'], null]);
});

test('a fatal Chakra Burn lets the jutsu go off and knocks its caster out', () => {
  const round = cast({ cp: 100, hp: 100 });
  expect([round.hp('Mike'), round.out('Joe')]).toEqual([5_550, 'KO']);
  expect(round.warned).toEqual(['Joe will burn chakra for 100 HP, and be knocked out by it.']);
});

test('a forum can have it fizzle instead', () => {
  const round = refused({ cp: 100, hp: 100 }, { rules: { chakra: { lethalBurn: 'fizzles' } } });
  expect([round.outcomes('Joe'), round.hp('Joe'), round.cp('Joe')]).toEqual([['fizzled'], 100, 100]);
});

test('a heal does not save its caster from its own fatal Chakra Burn', () => {
  expect(refused({ cp: 50, hp: 100 }, {}, ['Mend']).out('Joe')).toBe('KO');
});

test('a jutsu cannot pay for itself with the chakra that it gives', () => {
  const catalog = [jutsu('Gather', { cost: 100, effects: [{ change: 'cp', by: 300 }] })];
  const round = refused({ cp: 60 }, { catalog }, ['Gather']);
  expect([round.hp('Joe'), round.cp('Joe')]).toEqual([5_920, 300]);
});

test('a player can rule Chakra Burn out', () => {
  const round = refused({ cp: 125 }, {}, [FIREBALL, 'No chakra burn']);
  expect([round.outcomes('Joe'), round.hp('Joe'), round.cp('Joe')]).toEqual([['fizzled'], 6_000, 125]);
});

test('resting restores no chakra, but an item may', () => {
  const catalog = [{ kind: 'item', name: 'Tonic', effects: [{ change: 'cp', by: 200 }] }];
  expect(
    fight({ catalog, Joe: { carried: ['Tonic'], start: { cp: 0 } } }, { Joe: ['Rest', 'Tonic'] }).cp('Joe'),
  ).toBe(200);
});

test('a chakra jutsu above the rank of its user goes ahead, with a warning', () => {
  const round = fight({ Joe: { rank: 'D' } }, { Joe: FIREBALL, dice: hits('Joe/1') });
  expect([round.outcomes('Joe'), round.warned]).toEqual([
    ['hit'],
    ['Joe is of rank D, and Mystic Fireball is of rank B.'],
  ]);
});
