import { describe, expect, test } from 'vitest';
import { after, ann, at, facing, hit, PASS, turns, type Setting } from './duel.ts';

const penalty = (sheet: object, rules: Setting['rules'] = {}) =>
  after({ rules, ann: sheet }, ann('Shuriken', { 1: { attack: 10 } })).rows[0]!.roll! - 10;

test('damage goes to one of three pools', () => {
  expect(after({ ann: facing([hit(), hit('Taunt'), hit('Gentle Fist')]) }, PASS).ann).toMatchObject({
    hp: 86,
    mhp: 92,
    cp: 100,
  });
});

test('0 HP is a knockout, and a death once the moderator confirms it', () => {
  const setting = { ann: facing([hit()], { hp: 10 }) };
  const played = after(setting, PASS);
  expect(played.ann).toMatchObject({ hp: 0, out: 'ko' });
  expect(played.thread).toContain('HP 10 − 14 = −4 → 0');
  expect(played.warned).toContain("Bo's Katana can kill");
  const offer = played.reports.find(({ id }) => id === '@Ann/hit1')!.offers[0]!;
  const confirmed = after(setting, { rulings: [offer.fixed] });
  expect([confirmed.ann.out, confirmed.warned]).toEqual(['dead', '']);
  expect(confirmed.thread).toContain('Ruling: Ann is dead.');
});

test('regular damage is healed by first aid or basic medical ninjutsu', () => {
  const wounded = { ann: { ...facing([hit()]), drawn: undefined } };
  expect(after(wounded, ann('First Aid')).ann).toMatchObject({ hp: 94, lasting: { constitutional: 0 } });
  expect(after(wounded, ann('Mending Palm')).ann.hp).toBe(100);
});

test('constitutional damage is kept apart, and only advanced medicine or a hospital mends it', () => {
  const scarred = { ann: { ...facing([hit('Katana', 15, true)], { ap: 4 }), drawn: undefined } };
  expect(after(scarred, ann('Mending Palm x2')).ann).toMatchObject({
    hp: 93,
    lasting: { constitutional: 7 },
  });
  expect(after(scarred, ann('Deep Surgery')).ann).toMatchObject({ hp: 99, lasting: { constitutional: 0 } });
  const hospital = { rule: 'pool', fighter: 'Ann', pool: 'HP', by: 30, lasting: true, atEnd: true };
  expect(after(scarred, { rulings: [hospital] }).ann).toMatchObject({
    hp: 100,
    lasting: { constitutional: 0 },
  });
});

test('lasting damage is carried into the next fight on the sheet', () => {
  const { lasting } = after(
    { ann: facing(['Katana', 'Waking Nightmare', 'Gentle Fist'].map((entry) => hit(entry, 15, true))) },
    PASS,
  ).ann;
  expect(lasting).toEqual({ constitutional: 7, psyche: 11, chakraSystem: 25 });
  expect(after({ ann: { lasting } }, ann('Rest')).ann).toMatchObject({ hp: 93, mhp: 89, cp: 125 });
});

test('a lasting share is rounded down', () => {
  const catalog = [{ kind: 'weapon', name: 'Awl', damage: 7, lasting: 50 }];
  expect(after({ catalog, ann: facing([hit('Awl')]) }, PASS).ann).toMatchObject({
    hp: 93,
    lasting: { constitutional: 3 },
  });
});

test.each([
  [51, 51, 0],
  [50, 51, -2],
  [1, 100, -2],
  [51, 50, -2],
  [50, 50, -4],
])('%i%% HP and %i%% MHP give %i to rolls', (hp, mhp, expected) => {
  expect(penalty({ start: { hp, mhp } })).toBe(expected);
});

test('wounds hinder parries and comebacks, but not Dodge or Rationality; low CP hinders nothing', () => {
  const played = after(
    { ann: facing([hit(), hit('Taunt')], { hp: 40 }) },
    ann('Answer both', { hit1: { parry: 20 }, hit2: { comeback: 20 } }),
  );
  expect(played.rows.map(({ roll }) => roll)).toEqual([18, 18]);
  expect(played.board.fighters[0]).toMatchObject({ dodge: 10, rationality: 10 });
  expect(penalty({ start: { cp: 1 } })).toBe(0);
});

describe('between 50% and 51%', () => {
  const sheet = { hp: 200, start: { hp: 101 } };
  test('there is no penalty by default', () => expect(penalty(sheet)).toBe(0));
  test('there is one if the rulebook starts it under 51%', () =>
    expect(penalty(sheet, { woundedAt: 'under the next percent' })).toBe(-2));
  test('and under 1% there is one', () => expect(penalty({ hp: 200, start: { hp: 1 } })).toBe(-2));
});

describe('lasting damage', () => {
  const sheet = { lasting: { constitutional: 30 }, start: { hp: 45 } };
  test('cannot lift a penalty by default', () => expect(penalty(sheet)).toBe(-2));
  test('can where wounds are measured against the ceiling', () =>
    expect(penalty(sheet, { woundsMeasuredAgainst: 'the ceiling' })).toBe(0));
});

test('mind games stop at half of MHP, and never raise it', () => {
  expect(after({ ann: facing([hit('Taunt')], { mhp: 53 }) }, PASS).ann.mhp).toBe(50);
  expect(after({ ann: facing([hit('Taunt')], { mhp: 20 }) }, PASS).ann.mhp).toBe(20);
  expect(
    after({ rules: { mindGameFloor: 10 }, ann: facing([hit('Taunt')], { mhp: 20 }) }, PASS).ann.mhp,
  ).toBe(12);
});

test('genjutsu can take MHP to 0, which is a breakdown', () => {
  expect(after({ ann: facing([hit('Waking Nightmare')], { mhp: 20 }) }, PASS).ann).toMatchObject({
    mhp: 0,
    out: 'breakdown',
  });
});

test('regular mental damage recovers by gathering thoughts, support or rest; psyche damage does not', () => {
  expect(
    ['Gather thoughts', 'Encourage', 'Rest'].map(
      (order) => after({ ann: { start: { mhp: 60 } } }, ann(order)).ann.mhp,
    ),
  ).toEqual([66, 66, 65]);
  expect(
    after({ ann: { lasting: { psyche: 38 }, start: { mhp: 60 } } }, ann('Gather thoughts')).ann.mhp,
  ).toBe(62);
});

test('spending the last CP casts the jutsu and then knocks the caster out', () => {
  const played = after({ ann: { start: { cp: 25 } } }, ann('Ember Volley', { 1: { attack: 15 } }));
  expect([played.outcomes, played.ann.out, played.bo.hitsWaiting]).toEqual([['hit'], 'unconscious', 1]);
});

test('overspending CP is refused', () => {
  expect(after({ ann: { start: { cp: 24 } } }, ann('Ember Volley')).ann).toMatchObject({
    cp: 24,
    ap: 4,
    drawn: 'Katana',
  });
});

test('being drained to 0 CP is unconsciousness', () => {
  expect(after({ ann: facing([hit('Chakra Leech')], { cp: 25 }) }, PASS).ann.out).toBe('unconscious');
});

test('worked example: a critical Gentle Fist leaves 100 of 150 CP, and rest stops at 125', () => {
  const played = turns({ ann: facing([hit('Gentle Fist', 15, true)]) }, PASS, PASS, ann('Rest x2'));
  expect(played[0]!.ann).toMatchObject({ cp: 100, lasting: { chakraSystem: 25 } });
  expect(played[2]!.ann.cp).toBe(125);
});

test('draining another does not mend chakra system damage', () => {
  const played = after(
    { ann: { ...at('melee'), lasting: { chakraSystem: 25 } } },
    ann('Chakra Leech', { 1: { attack: 15 } }),
    PASS,
  );
  expect([played.ann.cp, played.bo.cp]).toEqual([125, 125]);
});

test('a status ticks on each of its holder’s next turns, and then ends', () => {
  const played = turns({ ann: facing([hit('Ember Volley', 15, true)]) }, ...Array(7).fill(PASS));
  expect(played.map((turn) => turn.ann.hp)).toEqual([82, 82, 78, 78, 74, 74, 74]);
});
