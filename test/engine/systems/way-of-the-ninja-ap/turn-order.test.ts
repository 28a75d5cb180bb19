import { expect, test } from 'vitest';
import { applyEdit } from '../../../../src/engine/battle/apply-edit.ts';
import { workOut } from '../../../../src/engine/battle/outcome.ts';
import { openScript } from '../../../../src/engine/battle/script.ts';
import { advance } from '../../../../src/engine/battle/seal.ts';
import { screenOf } from '../../../../src/engine/battle/screen.ts';
import { postStyleSchema } from '../../../../src/engine/post/style.ts';
import { after, ann, bo, facing, hit, PASS, sheets, system, turns } from './duel.ts';

const UNROLLED = { initiative: undefined };
const initiative = (ann: number, bo: number) => ({
  dice: { 'Ann/initiative': { roll: ann }, 'Bo/initiative': { roll: bo } },
});
const actors = (played: ReturnType<typeof turns>) =>
  played.map(({ board }) => board.turn?.actor.slice(1) ?? null);

test('initiative is a first round of d20 + Dexterity that awaits nobody', () => {
  const played = turns(
    { ann: UNROLLED, bo: { ...UNROLLED, dexterity: 16 } },
    initiative(12, 10),
    PASS,
    PASS,
    PASS,
  );
  expect([played[0]!.ann.initiative, played[0]!.bo.initiative]).toEqual([12, 13]);
  expect(actors(played)).toEqual([null, 'Bo', 'Ann', 'Bo']);
  expect(played[1]!.thread).toContain('Turn 1, Bo');
});

test('a tie in initiative goes to the better Dexterity', () => {
  expect(
    actors(turns({ ann: UNROLLED, bo: { ...UNROLLED, dexterity: 12 } }, initiative(11, 10), PASS)),
  ).toEqual([null, 'Bo']);
});

test('a failing formula does not hide whose turn it is', () => {
  const { battle } = openScript({ system: system.id, fighters: sheets({ bo: { initiative: 3 } }) }, 'seed');
  const rulebook = system.schemas.rulebook.parse({ modifier: '1 / (score - 10)' });
  const screen = screenOf(
    { ...battle, pins: { ...battle.pins, rulebook } },
    postStyleSchema.parse({ markup: 'gaia' }),
  );
  expect([screen.name, screen.holds]).toEqual(['Turn 1, Ann', [expect.stringContaining('divides by zero')]]);
});

test('a fighter who is out is passed over', () => {
  expect(actors(turns({ cy: {} }, PASS, bo('Surrender'), PASS, PASS, PASS))).toEqual([
    'Ann',
    'Bo',
    'Cy',
    'Ann',
    'Cy',
  ]);
});

test('a battle is taken over in the middle of the order', () => {
  expect(actors(turns({ ann: { start: { acted: true } }, cy: {} }, PASS, PASS, PASS))).toEqual([
    'Bo',
    'Cy',
    'Ann',
  ]);
});

test('a change of initiative gives nobody two turns in one pass', () => {
  const slowed = { rulings: [{ rule: 'initiative', fighter: 'Ann', value: -5 }] };
  expect(actors(turns({ cy: {} }, slowed, PASS, PASS, PASS, PASS, PASS))).toEqual([
    'Ann',
    'Bo',
    'Cy',
    'Bo',
    'Cy',
    'Ann',
  ]);
});

test('orders out of turn are not used, and the moderator is told', () => {
  const played = after({}, bo('Shuriken'));
  expect([played.rows, played.warned]).toEqual([[], "It is not Bo's turn, so their orders are not used."]);
});

test('the battle waits for a hit that is on its way, and can end in a draw', () => {
  const played = turns(
    { ann: { start: { cp: 25 } }, bo: { start: { hp: 5 } } },
    ann('Ember Volley', { 1: { attack: 15 } }),
    PASS,
  );
  expect(played.map(({ verdict }) => verdict)).toEqual([
    null,
    { winner: null, text: 'Nobody is left standing: a draw.' },
  ]);
});

test('the last team standing wins', () => {
  expect(after({ ann: facing([hit()], { hp: 1 }) }, PASS).verdict?.winner).toBe('Mist');
});

test('a latecomer rolls initiative at the end of the turn they join in', () => {
  const { battle, library } = openScript({ system: system.id, fighters: sheets({}) }, 'seed');
  const second = advance(battle, workOut(battle));
  const sheet = sheets({ cy: UNROLLED })[2];
  const { step, rolls } = workOut(
    applyEdit(second, { type: 'set-sheet', fighter: null, sheet }, { library, diceSeen: false }).battle,
  );
  expect(step.board).toMatchObject({ turn: { actor: '@Bo' } });
  expect(rolls.map(({ address }) => address)).toEqual(['@Cy/initiative/roll']);
});

test('a name in a takeover that is nobody’s is pointed out', () => {
  expect(after({ ann: { start: { ranges: [{ to: 'Bob', range: 'melee' }] } } }, PASS).warned).toContain(
    '"Bob" is not in this battle',
  );
});
