import { expect, test } from 'vitest';
import { BOSE, duel, lane, oneTurn, outcomes, ROLL_INITIATIVE, warnings } from './duel.ts';

const rolling = { ryu: ROLL_INITIATIVE, bose: ROLL_INITIATIVE };
const order = (turn: ReturnType<typeof oneTurn>) => turn.board.lanes.map(({ name }) => name);

test('initiative is a d20 and Dexterity, highest first', () => {
  const turn = oneTurn(
    { dice: { 'Ryu/initiative': { roll: 12 }, 'Bose/initiative': { roll: 10 } } },
    rolling,
  );
  expect(turn.thread).toContain('Initiative: Bose 17, Ryu 16.');
  expect(turn.working('start')).toContain('Ryu: 12 + 4 Dex = 16');
});

test('initiative is rolled once a fight', () => {
  const [, second] = duel(
    [{ dice: { 'Ryu/initiative': { roll: 20 }, 'Bose/initiative': { roll: 1 } } }, {}],
    rolling,
  );
  expect(second!.rolls).toEqual([]);
  expect(order(second!)).toEqual(['Ryu', 'Bose']);
});

test('a tie in initiative is rolled again until it breaks', () => {
  const dice = {
    'Ryu/initiative': { roll: 13, tie1: 5, tie2: 9 },
    'Bose/initiative': { roll: 10, tie1: 5, tie2: 8 },
  };
  expect(order(oneTurn({ dice }, rolling))).toEqual(['Ryu', 'Bose']);
});

test('a typed initiative rolls no die', () => {
  expect(oneTurn({}).rolls).toEqual([]);
});

test('each fighter takes their whole sequence before the next, in initiative order', () => {
  const turn = oneTurn(
    { orders: { Ryu: 'Kunai x2', Bose: 'Kunai x2' } },
    { bose: { start: { initiative: 30 } } },
  );
  expect(turn.record.actions).toMatchObject([
    { actor: 'Bose', attackTurn: 1 },
    { actor: 'Bose', attackTurn: 2 },
    { actor: 'Ryu', attackTurn: 1 },
    { actor: 'Ryu', attackTurn: 2 },
  ]);
});

test('a fighter has five attack turns unless the sheet or the rulebook says otherwise', () => {
  expect(lane(oneTurn({}), 'Ryu').slots).toHaveLength(5);
  const turn = oneTurn(
    {},
    { ryu: { attackTurns: 2 }, rules: { formulas: { attackTurns: '1 + level / 3' } } },
  );
  expect(turn.board.lanes.map(({ slots }) => slots.length)).toEqual([2, 7]);
});

test('the number of attack turns can depend on nothing but level', () => {
  expect(() => oneTurn({}, { rules: { formulas: { attackTurns: 'dexMod' } } })).toThrow(
    '"dexMod" is not known here',
  );
});

test('an order past the last attack turn does not happen', () => {
  const turn = oneTurn({ orders: { Ryu: 'Kunai x6' } });
  expect(outcomes(turn).at(-1)).toBe('lost');
  expect(turn.rolls.filter(({ address }) => address.endsWith('/attack'))).toHaveLength(5);
  expect(warnings(turn)).toEqual(["Ryu's Kunai does not happen: no attack turn is left."]);
});

test('unused attack turns are not kept for the next combat turn', () => {
  const [, second] = duel([{}, { orders: { Ryu: 'Kunai x6' } }]);
  expect(outcomes(second!).at(-1)).toBe('lost');
});

test('waiting lets an attack turn pass', () => {
  expect(oneTurn({ orders: { Ryu: 'wait, Kunai' } }).record.actions).toMatchObject([{ attackTurn: 2 }]);
});

test("changing one order leaves the other orders' dice alone", () => {
  const die = (orders: string) =>
    oneTurn({ orders: { Ryu: orders } }).rolls.find(({ about }) => about === '@Ryu/2')!.value;
  expect(die('Grand Fireball, Kunai')).toEqual(die('Shuriken, Kunai'));
});

test('an order with no target among several enemies says where it went', () => {
  const turn = oneTurn(
    { orders: { Ryu: { actions: [{ use: 'Kunai' }] } } },
    { others: [{ ...BOSE, name: 'Zaku' }] },
  );
  expect(warnings(turn)).toEqual(["Ryu's Kunai has no target, so it goes at Bose."]);
});

test('an order that names nothing usable takes no attack turn, and says why', () => {
  const turn = oneTurn({
    orders: { Ryu: { actions: [{ use: 'Kunia' }, { use: 'Burned' }, { use: 'Kunai' }] } },
  });
  expect(turn.record.actions).toMatchObject([{ outcome: 'lost' }, { outcome: 'lost' }, { attackTurn: 1 }]);
  expect(warnings(turn)[0]).toBe("Ryu's Kunia does not happen: the catalog has nothing of that name.");
});
