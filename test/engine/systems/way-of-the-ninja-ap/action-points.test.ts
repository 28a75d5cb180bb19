import { expect, test } from 'vitest';
import { after, ann, at, facing, hit, PASS, turns } from './duel.ts';

test('everyone has 4 AP a turn, whatever their level, and starts with none saved', () => {
  const played = after({ bo: { level: 20 } }, PASS, PASS);
  expect([played.ann.ap, played.bo.ap]).toEqual([4, 4]);
});

test('a technique raises AP for a time', () => {
  const played = turns(
    {},
    ann('Quickened Pulse, take cover, step toward Bo'),
    PASS,
    ann('Rest'),
    PASS,
    ann('Rest, Rest'),
    PASS,
    PASS,
  );
  expect(played[0]!.ann.ap).toBe(0);
  expect([2, 4, 6].map((turn) => played[turn]!.board.turn?.bank.held)).toEqual([6, 8, 4]);
});

test.each([
  ['unsheathing', { drawn: undefined }, 'Draw Katana'],
  ['sheathing', {}, 'Sheathe'],
  ['standing up', { start: { statuses: ['Prone'] } }, 'Stand up'],
  ['hiding', {}, 'Hide'],
  ['moving', {}, 'Step toward Bo'],
  ['any other action', {}, 'Other: kicks the lantern over'],
])('%s uses one AP', (_, sheet, order) => {
  expect(after({ ann: sheet }, ann(order)).ann.ap).toBe(3);
});

test('weaving seals takes one more AP to sheathe a drawn weapon', () => {
  expect(after({}, ann('Stone Darts')).ann).toMatchObject({ ap: 1, drawn: null });
  expect(after({ ann: { drawn: undefined } }, ann('Stone Darts')).ann.ap).toBe(2);
});

test('changing weapons is a sheathing and a drawing', () => {
  expect(after({}, ann('Draw Spear')).ann).toMatchObject({ ap: 2, drawn: 'Spear' });
});

test('a normal attack costs 2 AP and a complex one more', () => {
  expect(after({ ann: at('melee') }, ann('Katana')).ann.ap).toBe(2);
  expect(after({ ann: { ...at('melee'), drawn: 'War Club' } }, ann('War Club')).ann.ap).toBe(1);
});

test('worked example: a step and an attack save 1 AP, and the next turn has 5', () => {
  const [first, , third] = turns({ ann: at('medium') }, ann('Move to melee, attack'), PASS, PASS);
  expect(first!.ann.ap).toBe(1);
  expect(third!.board.turn?.bank).toMatchObject({ saved: 1, held: 5 });
});

test('AP over 8 are lost', () => {
  const played = after({ ann: { start: { ap: 7 } } }, PASS);
  expect(played.ann.ap).toBe(8);
  expect(played.thread).toContain('loses 3 over the limit');
});

test('the cap applies before parries are paid for', () => {
  expect(after({ ann: facing([hit()], { ap: 8 }) }, ann('Parry')).ann.ap).toBe(6);
});

test('a dear technique is cast by saving for it', () => {
  const [first, , third] = turns(
    { ann: { drawn: undefined } },
    ann('Thunder Pillar'),
    PASS,
    ann('Thunder Pillar', { 1: { attack: 15 } }),
  );
  expect(first!.outcomes).toEqual(['refused']);
  expect(third!.outcomes).toEqual(['hit']);
  expect(third!.ann).toMatchObject({ ap: 1, cp: 80 });
});

test('a technique of more than 8 AP cannot be cast', () => {
  const catalog = [{ kind: 'jutsu', name: 'Meteor', ap: 9, damage: 90, seals: false }];
  expect(after({ catalog, ann: { start: { ap: 8 } } }, ann('Meteor')).warned).toContain(
    'nobody can hold more than 8',
  );
});

test('an action that cannot be paid for costs nothing, and the next goes ahead', () => {
  const played = after(
    { ann: at('melee') },
    ann('Take cover, Katana, Katana, Sheathe', { 2: { attack: 2 } }),
  );
  expect(played.outcomes).toEqual(['done', 'miss', 'refused', 'done']);
  expect(played.warned).toBe("Ann's action 3, Katana on Bo, is not done: it costs 2 AP, with 1 left.");
});

test('a changed cost is used, and shown as a house rule', () => {
  const played = after({ rules: { apPerTurn: 5 } }, PASS);
  expect(played.ann.ap).toBe(5);
  expect(played.reports[0]!.working[0]!.basis).toBe('house');
  expect(after({}, PASS).reports[0]!.working[0]!.basis).toBe('forum');
});
