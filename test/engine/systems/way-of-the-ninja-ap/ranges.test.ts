import { describe, expect, test } from 'vitest';
import { after, ann, at, bo, cy, PASS, turns } from './duel.ts';

const RICH = { start: { ap: 4 } };

test('fights start at long range', () => {
  expect(after({ cy: {} }, PASS).ann.ranges).toEqual({ Bo: 'long', Cy: 'long' });
});

test.each([
  [1, 'medium'],
  [2, 'melee'],
  [3, 'close'],
])('%i AP of steps reach %s range, for both of the pair', (steps, range) => {
  const played = after({}, ann(`Step toward Bo x${steps}`));
  expect([played.ann.ranges['Bo'], played.bo.ranges['Ann'], played.ann.ap]).toEqual([
    range,
    range,
    4 - steps,
  ]);
});

test.each([
  ['Shuriken', 'long', true],
  ['Taunt', 'long', true],
  ['Spear', 'long', false],
  ['Spear', 'medium', true],
  ['Spear', 'close', false],
  ['Katana', 'medium', false],
  ['Katana', 'melee', true],
  ['Katana', 'close', true],
  ['Grapple', 'melee', false],
  ['Grapple', 'close', true],
  ['Unsettling Whisper', 'melee', false],
])('%s at %s range reaches: %s', (entry, range, reaches) => {
  expect(after({ ann: at(range) }, ann(entry)).outcomes[0] !== 'refused').toBe(reaches);
});

test('worked example: from long range to melee and an attack is 4 AP, and the other enemy stays at long', () => {
  const played = after({ cy: {} }, ann('Move to melee with Bo, attack Bo', { 2: { attack: 10 } }));
  expect(played.outcomes).toEqual(['done', 'hit']);
  expect(played.ann).toMatchObject({ ap: 0, ranges: { Bo: 'melee', Cy: 'long' } });
});

test('the same with the weapon sheathed is 5 AP', () => {
  const order = ann('Move to melee, Katana');
  expect(after({ ann: { drawn: undefined } }, order).outcomes).toEqual(['done', 'refused']);
  expect(after({ ann: { drawn: undefined, start: { ap: 1 } } }, order).ann).toMatchObject({
    ap: 0,
    drawn: 'Katana',
  });
});

test('worked example: melee range is shared by all who join it', () => {
  const played = after({ cy: {} }, PASS, bo('Move to melee with Ann'), cy('Move to melee with Bo'));
  expect(played.ann.ranges).toEqual({ Bo: 'melee', Cy: 'melee' });
  expect(played.cy.ranges).toEqual({ Ann: 'melee', Bo: 'melee' });
});

test('close range stays between two', () => {
  expect(after({ cy: at('melee') }, ann('Move to close range of Bo')).ann.ranges).toEqual({
    Bo: 'close',
    Cy: 'melee',
  });
});

test('leaving a melee is one step from all of it, and nobody gets a free attack', () => {
  const played = after({ ann: at('melee'), cy: at('melee') }, ann('Step away from Bo'));
  expect(played.ann).toMatchObject({ ranges: { Bo: 'medium', Cy: 'medium' }, hitsWaiting: 0, hp: 100 });
  expect(played.bo.ranges['Cy']).toBe('melee');
});

test('walking to someone outside a melee leaves it', () => {
  const played = after({ ann: at('melee'), cy: {} }, ann('Move to melee with Cy'));
  expect(played.ann.ranges).toEqual({ Bo: 'medium', Cy: 'melee' });
  expect(played.bo.ranges['Cy']).toBe('long');
});

test('long range is the limit', () => {
  const played = after({}, ann('Step away from Bo'));
  expect([played.outcomes, played.ann.ap]).toEqual([['refused'], 4]);
});

test('a move goes as far as the AP last', () => {
  const played = after({}, ann('Shuriken, Move to close range'));
  expect(played.ann.ranges['Bo']).toBe('melee');
  expect(played.warned).toBe('Ann runs out of AP at melee range of Bo.');
});

test('a technique adds movement, however the steps are written', () => {
  const fleet = { ann: { start: { statuses: ['Fleet-Footed'] } } };
  for (const order of ['Move to melee', 'Step toward Bo x2']) {
    expect(after(fleet, ann(order)).ann).toMatchObject({ ap: 3, ranges: { Bo: 'melee' } });
  }
});

test('hard terrain costs extra AP', () => {
  expect(after({ bo: { start: { statuses: ['Hard to Reach'] } } }, ann('Move to melee')).ann.ap).toBe(1);
  expect(after({ ann: { start: { statuses: ['Wading'] } } }, ann('Move to melee')).ann.ap).toBe(0);
  expect(
    after({}, ann('Step toward Bo', {}, { rule: 'number', slot: 1, number: 'ap', value: 3 })).ann.ap,
  ).toBe(1);
});

describe('a covered target', () => {
  const covered = { ann: RICH, bo: { start: { coveredBy: 'Cy' } }, cy: {} };

  test.each([
    ['Move around the cover of Bo', 'around cover', 3],
    ['Move behind Bo', 'behind target', 4],
    ['Move to close range of Bo', 'close', 5],
  ])('%s is %s for %i AP, and in melee of the coverer', (order, range, ap) => {
    expect(after(covered, ann(order)).ann).toMatchObject({ ap: 8 - ap, ranges: { Bo: range, Cy: 'melee' } });
  });

  test('is safe from melee attacks until the attacker is behind them', () => {
    const played = after(
      covered,
      ann('Move to melee with Bo, Katana on Bo, Step toward Bo, Katana on Bo, Step toward Bo, Katana on Bo', {
        6: { attack: 12 },
      }),
    );
    expect(played.outcomes).toEqual(['done', 'refused', 'done', 'refused', 'done', 'hit']);
  });

  test('is left in one step from anywhere in the melee', () => {
    expect(after(covered, ann('Move behind Bo, Step away from Bo')).ann).toMatchObject({
      ap: 3,
      ranges: { Bo: 'medium', Cy: 'medium' },
    });
    expect(after(covered, ann('Move to close range of Bo, Move to long range of Bo')).ann).toMatchObject({
      ap: 0,
      ranges: { Bo: 'long' },
    });
  });

  test('can be shot at, and the moderator is told that they may modify the roll', () => {
    const played = after(covered, ann('Shuriken on Bo', { 1: { attack: 12 } }));
    expect(played.outcomes).toEqual(['hit']);
    expect(played.warned).toContain('a ruling can modify the roll');
  });

  test('loses the cover when the coverer leaves or is out, or on moving', () => {
    const coveredBy = (played: ReturnType<typeof after>) => played.state.fighters['@Bo']!.cover;
    expect(coveredBy(after(covered, PASS, PASS, PASS))).toBe('@Cy');
    expect(coveredBy(after(covered, PASS, PASS, cy('Step toward Ann')))).toBeNull();
    expect(coveredBy(after(covered, PASS, PASS, cy('Surrender')))).toBeNull();
    expect(coveredBy(after({}, PASS, bo('Take cover, Step toward Ann')))).toBeNull();
  });

  test('must be within melee range of whoever covers them', () => {
    const played = after({ cy: {} }, PASS, PASS, cy('Cover Bo, Move to melee with Bo, Cover Bo'));
    expect(played.outcomes).toEqual(['refused', 'done', 'done']);
  });
});

test('fleeing takes long range from every enemy', () => {
  const [near] = turns({ ann: at('medium') }, ann('Flee, Step away from Bo, Flee'));
  expect(near!.outcomes).toEqual(['refused', 'done', 'done']);
  expect([near!.ann.out, near!.verdict?.winner]).toEqual(['fled', 'Mist']);
});

describe('leaving a melee from close range takes a step more', () => {
  test.each([
    ['toward someone outside it', {}, 'Step toward Cy'],
    ['away from another who is in it', at('melee'), 'Step away from Cy'],
    ['away from the one who is close', at('melee'), 'Move to medium range of Bo'],
  ])('%s', (_, third, order) => {
    expect(after({ ann: at('close'), cy: third }, ann(order)).ann).toMatchObject({
      ap: 2,
      ranges: { Bo: 'medium', Cy: 'medium' },
    });
  });

  test('but not from someone who is out of the fight', () => {
    const played = after({ ann: at('close'), bo: { start: { hp: 0 } }, cy: {} }, ann('Step toward Cy'));
    expect(played.ann.ap).toBe(3);
  });
});
