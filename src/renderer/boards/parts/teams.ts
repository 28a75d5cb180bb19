import type { RoundScreen } from '../../../engine/battle/screen.ts';

const COLOURS = ['green', 'red', 'blue', 'yellow', 'teal', 'accent'];

/** A CSS colour for the team, the same in every pane. */
export function teamColour({ fighters }: Pick<RoundScreen, 'fighters'>, team: string): string {
  const teams = [...new Set(fighters.map(({ sheet }) => sheet.team))];
  return `var(--${COLOURS[teams.indexOf(team) % COLOURS.length] ?? 'accent'}-fill)`;
}
