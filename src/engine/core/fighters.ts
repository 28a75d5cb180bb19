import { fold } from './names.ts';
import type { Fighter, Verdict } from './system.ts';

/** By id, or by name as a script writes it. */
export function fighterCalled<Known extends Fighter>(
  fighters: readonly Known[],
  idOrName: string,
): Known | undefined {
  return (
    fighters.find(({ id }) => id === idOrName) ??
    fighters.find(({ sheet }) => fold(sheet.name) === fold(idOrName))
  );
}

/** The team's name as the battle spells it. */
export function teamCalled(fighters: readonly Fighter[], name: string): string | undefined {
  return fighters.find(({ sheet }) => fold(sheet.team) === fold(name))?.sheet.team;
}

/** Null while fighters of two teams still stand. */
export function lastTeamStanding(standing: readonly Fighter[]): Verdict | null {
  const winner = standing[0]?.sheet.team;
  if (winner === undefined) return { winner: null, text: 'Nobody is left standing: a draw.' };
  return standing.every(({ sheet }) => sheet.team === winner) ? { winner, text: `${winner} wins.` } : null;
}
