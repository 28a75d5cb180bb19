import { expect, test } from 'vitest';
import { duel, FIREBALL, lane, oneTurn, withStatuses } from './duel.ts';

const BURN = { ...FIREBALL, dice: { ...FIREBALL.dice, 'Ryu/damage': { hp: 50 } } };
const STAB = { orders: { Ryu: 'Kunai' }, dice: { 'Ryu/1': { attack: 15 } } };

const hpOfBose = (turns: ReturnType<typeof duel>) => turns.map(({ state }) => state.fighters['@Bose']!.hp);
const stabWith = (...statuses: (string | object)[]) =>
  lane(oneTurn(STAB, { ryu: withStatuses(...statuses) }), 'Ryu').cards[0]!.detail;

test('any fire jutsu leaves Burned when it connects, and other elements do not', () => {
  const catalog = [
    { kind: 'jutsu', name: 'Ember', discipline: 'ninjutsu', element: 'fire', minDamage: 1, dc: 30 },
  ];
  const cast = (name: string) =>
    oneTurn({ ...FIREBALL, orders: { Ryu: name } }, { catalog }).record.fighters.Bose;
  expect(cast('Ember')).toMatchObject({ statuses: ['Burned'] });
  expect(cast('Water Bullet')).toMatchObject({ statuses: [] });
});

test('Burned costs 3 HP a combat turn from the next one on, and does not wear off', () => {
  expect(hpOfBose(duel([BURN, {}, {}, {}]))).toEqual([150, 147, 144, 141]);
});

test('Burned does not stack, and a second burn does not put off its bite', () => {
  expect(hpOfBose(duel([BURN, BURN, {}]))).toEqual([150, 97, 94]);
});

test('an ailment begins at the end of the combat turn, unless damage lands sooner', () => {
  const round = {
    orders: { ...FIREBALL.orders, Bose: 'Kunai' },
    dice: { ...FIREBALL.dice, 'Bose/1': { attack: 10 } },
  };
  const stab = (rules: object) => lane(oneTurn(round, { rules }), 'Bose').cards[0]!.detail;
  expect(stab({})).toBe('30 vs 30');
  expect(stab({ rulings: { damageLands: 'at-once' } })).toBe('28 vs 30');
});

test.each(['Burn Salve', 'First Aid'])('%s cures a burn before it bites', (cure) => {
  const turns = duel([BURN, { orders: { Bose: cure } }]);
  expect(hpOfBose(turns)).toEqual([150, 150]);
  expect(turns[1]!.record.fighters.Bose).toMatchObject({ statuses: [] });
});

test('staff may worsen a burn', () => {
  const rulings = [{ type: 'status', fighter: 'Bose', status: 'Burned', hpPerTurn: 10 }];
  expect(hpOfBose(duel([BURN, { rulings }, {}, BURN, {}]))).toEqual([150, 147, 137, 77, 67]);
});

test('a burn can knock a fighter out', () => {
  const turn = oneTurn({}, { bose: { hp: 3, ...withStatuses('Burned') } });
  expect(turn.thread).toContain('Bose has no HP left and is knocked out.');
});

test('Fatigued is −2 on attacks, and Burned counts as Fatigued without doubling it', () => {
  expect([stabWith(), stabWith('Fatigued'), stabWith('Burned'), stabWith('Burned', 'Fatigued')]).toEqual([
    '40 vs 36',
    '38 vs 36',
    '38 vs 36',
    '38 vs 36',
  ]);
});

test('Fatigued is −2 on saves and skill checks, but not on Dodge, DCs or damage', () => {
  const tired = withStatuses('Fatigued');
  const turn = oneTurn(
    {
      orders: { Ryu: 'Grand Fireball, train Grand Fireball stage 1' },
      dice: { 'Ryu/1': { save: 4 }, 'Ryu/training': { 1: 10 } },
    },
    { ryu: tired, bose: tired },
  );
  expect(lane(turn, 'Ryu').cards[0]!.detail).toBe('save 19 vs 20');
  expect(lane(turn, 'Ryu').training[0]!.text).toContain('26 vs 28');
  expect(lane(turn, 'Bose').dodge).toBe(36);
  expect(turn.board.draws).toMatchObject([{ min: 47, max: 68 }]);
});

test('the gates cost −2 each, in place of Fatigued', () => {
  expect(stabWith({ status: 'Gate Fatigue', stacks: 3 })).toBe('34 vs 36');
  expect(stabWith({ status: 'Gate Fatigue', stacks: 3 }, 'Burned')).toBe('34 vs 36');
});

test('a status given for two combat turns holds for the two after it lands', () => {
  const limbs = { orders: { Bose: 'Leaden Limbs' }, dice: { 'Bose/1': { save: 1 } } };
  const stabs = duel([limbs, STAB, STAB, STAB]).slice(1);
  expect(stabs.map((turn) => lane(turn, 'Ryu').cards[0]!.detail)).toEqual([
    '38 vs 36',
    '38 vs 36',
    '40 vs 36',
  ]);
});

test('two statuses that count as each other are each felt once', () => {
  const catalog = [
    { kind: 'status', name: 'Cold', checks: -1, countsAs: 'Numb' },
    { kind: 'status', name: 'Numb', checks: -3, countsAs: 'Cold' },
  ];
  expect(lane(oneTurn(STAB, { catalog, ryu: withStatuses('Cold') }), 'Ryu').cards[0]!.detail).toBe(
    '36 vs 36',
  );
});
