import { lineText } from '../../../../src/engine/post/write.ts';
import { shinobiWay } from '../../../../src/engine/systems/shinobi-way/system.ts';
import { play, type TestRound } from '../../support/play.ts';

const TEAMS = { Joe: 'Leaf', Mike: 'Sand', Aya: 'Leaf', Rin: 'Sand', Kaz: 'Mist' };
type Name = keyof typeof TEAMS;

/** Joe and Mike always fight. The others come when they are given a sheet, even an empty one. */
export type Cast = { [Who in Name]?: { points?: object; [field: string]: unknown } } & {
  rules?: object;
  catalog?: object[];
  firstRound?: number;
};
export type Turn = { [Who in Name]?: string | string[] | object } & Omit<TestRound, 'orders'>;

export const SPEAR = { equipped: ['Spear'] };
export const times = (count: number, order: string) => Array<string>(count).fill(order);
export const jutsu = (name: string, fields: object) => ({
  kind: 'jutsu',
  name,
  discipline: 'ninjutsu',
  rank: 'E',
  ...fields,
});

const thrown =
  (rolls: Record<string, number>) =>
  (...slots: string[]) =>
    Object.fromEntries(slots.map((slot) => [slot, rolls]));
export const hits = thrown({ attack: 15, defence: 5 });
export const misses = thrown({ attack: 5, defence: 15 });
export const crits = thrown({ attack: 20, defence: 5 });
export const countered = thrown({ attack: 15, defence: 20 });
/** It hits, and its secondary effect wins its roll. */
export const lands = thrown({ attack: 15, defence: 5, effect: 15, resist: 5 });

/** Unless their sheets say otherwise, fighters are of rank X, with 6,000 HP, 1,000 CP, 70 SP and no bonuses. */
export function scriptOf({ rules, catalog, firstRound, ...sheets }: Cast, ...turns: Turn[]) {
  return {
    rules,
    catalog,
    firstRound,
    fighters: Object.entries({ Joe: {}, Mike: {}, ...sheets }).map(([name, sheet]) => ({
      name,
      team: TEAMS[name],
      rank: 'X',
      ...sheet,
      points: { hp: 10, ...sheet.points },
    })),
    rounds: turns.map(({ dice, rulings, ...orders }) => ({ orders, dice, rulings })),
  };
}

export function rounds(cast: Cast, ...turns: Turn[]) {
  return play(shinobiWay, scriptOf(cast, ...turns)).map((played) => {
    const column = (field: string) => (actor: string) =>
      played.record.actions.filter((row) => row['actor'] === actor).map((row) => row[field]);
    const standing = (name: string) => played.truth.standings.find((row) => row.name === name);
    const pool = (wanted: string) => (name: string) =>
      standing(name)?.pools.find((own) => own.pool === wanted)?.end;
    const tags = (kind: string) => (name: string) =>
      standing(name)?.tags.flatMap((tag) => (tag.kind === kind ? [tag.text] : []));
    return {
      ...played,
      /** The lines that everyone is told, as they truly happened. */
      lines: played.truth.events.flatMap(({ audience, line }) =>
        audience === 'everyone' && line.length > 0 ? [lineText(line)] : [],
      ),
      ticks: column('tick'),
      actions: column('action'),
      targets: column('target'),
      outcomes: column('outcome'),
      damage: column('damage'),
      hp: pool('HP'),
      cp: pool('CP'),
      sp: pool('SP'),
      out: (name: string) => standing(name)?.out,
      statuses: tags('status'),
      gear: tags('equipment'),
      /** What the moderator is warned of before the roll. */
      warned: played.plan.warnings.map(({ text }) => text),
      /** What a line of a report's working rests on. */
      basis: (id: string, label: string) =>
        played.reports.find((report) => report.id === id)?.working.find((line) => line.label === label)
          ?.basis,
    };
  });
}

/** The last of these rounds. */
export const fight = (cast: Cast, ...turns: Turn[]) => rounds(cast, ...turns).at(-1)!;
