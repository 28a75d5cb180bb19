import { fightGuide } from '../../../../src/engine/systems/fight-guide/system.ts';
import { play, type TestRound } from '../../support/play.ts';

export interface Duel {
  ryu?: object;
  mei?: object;
  others?: object[];
  rules?: object;
  catalog?: object[];
}

/** A post's message, or that with its dice and rulings. Null is no post at all. */
export type Post = string | null | ({ say: string | object; by?: string } & Omit<TestRound, 'orders'>);

/** A Genin with 200 HP, 200 Chakra and, with no Stamina stat, 150 Stamina. */
export const ninja = (name: string, team: string, sheet: object = {}) => ({
  ...{ name, team, rank: 'Genin', hp: 200, chakra: 200 },
  ...sheet,
});

/** Ryu posts first, then Mei, then any others, in turn. */
export function duel({ ryu, mei, others = [], ...library }: Duel, ...posts: Post[]) {
  const fighters = [ninja('Ryu', 'Leaf', ryu), ninja('Mei', 'Mist', mei), ...others] as { name: string }[];
  const rounds = posts.map((post, index): TestRound => {
    if (post === null) return {};
    const {
      say,
      by = fighters[index % fighters.length]!.name,
      ...rest
    } = typeof post === 'string' ? { say: post } : post;
    return { orders: { [by]: say }, ...rest };
  });
  return play(fightGuide, { ...library, fighters, rounds }).map((played) => ({
    ...played,
    ryu: played.state.fighters['@Ryu']!,
    mei: played.state.fighters['@Mei']!,
    warned: played.warnings.map(({ text }) => text),
    outcomes: (played.record.actions as { outcome: string }[]).map(({ outcome }) => outcome),
    bases: (id: string) =>
      played.reports.find((report) => report.id === id)!.working.map(({ label, basis }) => [label, basis]),
  }));
}

export const after = (setup: Duel, ...posts: Post[]) => duel(setup, ...posts).at(-1)!;

export const dodging = (die1: number, die2: number): Post => ({
  say: 'Dodge',
  dice: { 'Mei/1': { die1, die2 } },
});
