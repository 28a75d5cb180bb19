/** One side of a contest. A fixed number, such as a Dodge rating, has no dice. */
export interface RollSide {
  dice: number[];
  bonus: number;
}

/** A piece of a post's line. All of it is text: only a markup turns it into tags. */
export type Span =
  | string
  | { kind: 'strong' | 'struck' | 'alert'; text: string }
  | { kind: 'name'; text: string; team: string }
  /** Written as "27 vs 21, " with its comma, so that the line still reads when a forum shows no dice. */
  | { kind: 'roll'; sides: RollSide[] };

export type Line = Span[];

export const strong = (text: string | number): Span => ({ kind: 'strong', text: String(text) });
export const struck = (text: string | number): Span => ({ kind: 'struck', text: String(text) });
export const alert = (text: string): Span => ({ kind: 'alert', text });
export const rolled = (...sides: RollSide[]): Span => ({ kind: 'roll', sides });
export const named = ({ name, team }: { name: string; team: string }): Span => ({
  kind: 'name',
  text: name,
  team,
});

/** "27 vs 21". */
export function rollText(
  sides: readonly RollSide[],
  show: (side: RollSide) => string | number = totalOf,
): string {
  return sides.map((side) => show(side)).join(' vs ');
}

export function totalOf({ dice, bonus }: RollSide): number {
  return dice.reduce((total, die) => total + die, bonus);
}
