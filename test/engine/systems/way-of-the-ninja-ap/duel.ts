import { wayOfTheNinjaAp } from '../../../../src/engine/systems/way-of-the-ninja-ap/system.ts';
import { play, type TestRound, type TestScript } from '../../support/play.ts';

export const system = wayOfTheNinjaAp;

interface Row {
  slot: string;
  action: string;
  target: string;
  outcome: string;
  ap: number;
  roll: number | null;
  against: number | null;
  damage: number;
}

interface FighterRow {
  hp: number;
  mhp: number;
  cp: number;
  ap: number;
  out: string | null;
  initiative: number;
  drawn: string | null;
  hitsWaiting: number;
  lasting: { constitutional: number; psyche: number; chakraSystem: number };
  statuses: string[];
  ranges: Record<string, string>;
}

export interface Setting extends Omit<TestScript, 'fighters' | 'rounds'> {
  ann?: object;
  bo?: object;
  /** Given, Cy fights beside Bo and acts third. */
  cy?: object;
}

/** Level 0 with no modifiers: Dodge and Rationality are 10, and a roll is its die. */
const BLANK = {
  level: 0,
  hp: 100,
  mhp: 100,
  cp: 150,
  weapons: ['Katana', 'Spear', 'Kunai', 'Shuriken', 'War Club'],
  drawn: 'Katana',
};

export function sheets({ ann, bo, cy }: Setting) {
  return [
    { ...BLANK, name: 'Ann', team: 'Leaf', initiative: 3, ...ann },
    { ...BLANK, name: 'Bo', team: 'Mist', initiative: 2, ...bo },
    ...(cy ? [{ ...BLANK, name: 'Cy', team: 'Mist', initiative: 1, ...cy }] : []),
  ];
}

/** Plays turns in the order Ann, Bo, Cy. */
export function turns(setting: Setting, ...rounds: TestRound[]) {
  const { rules, catalog, seed } = setting;
  return play(system, { rules, catalog, seed, fighters: sheets(setting), rounds }).map((played) => {
    const fighters = played.record.fighters as Record<string, FighterRow>;
    const rows = played.record.actions as Row[];
    return {
      ...played,
      rows,
      outcomes: rows.map(({ outcome }) => outcome),
      warned: played.warnings.map(({ text }) => text).join('\n'),
      ...{ ann: fighters['Ann']!, bo: fighters['Bo']!, cy: fighters['Cy']! },
    };
  });
}

export const after = (setting: Setting, ...rounds: TestRound[]) => turns(setting, ...rounds).at(-1)!;

/** One fighter's turn. `rolls` go by slot: `{ 2: { attack: 15 }, hit1: { parry: 9 } }`. */
const turnOf =
  (name: string) =>
  (
    message: string | object,
    rolls: Record<string, Record<string, number>> = {},
    ...rulings: object[]
  ): TestRound => ({
    orders: { [name]: message },
    dice: Object.fromEntries(Object.entries(rolls).map(([slot, dice]) => [`${name}/${slot}`, dice])),
    rulings,
  });

export const [ann, bo, cy] = [turnOf('Ann'), turnOf('Bo'), turnOf('Cy')];
export const PASS: TestRound = {};

export const at = (range: string, to = 'Bo', start: object = {}) => ({
  start: { ranges: [{ to, range }], ...start },
});
export const hit = (entry = 'Katana', total = 15, critical = false) => ({
  from: 'Bo',
  with: entry,
  total,
  critical,
});
export const facing = (hits: object[], start: object = {}) => ({ start: { hits, ...start } });
