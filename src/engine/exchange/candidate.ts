import type { BaseEntry } from '../core/catalog.ts';
import type { Problem } from '../core/refusal.ts';
import type { System } from '../core/system.ts';
import { placeInWords } from '../library/form-words.ts';

export interface CellProblem {
  severity: Problem['severity'];
  /** The header of the cell at fault, or failing that the field. Null for the row as a whole. */
  column: string | null;
  message: string;
  /** Choosing the decimal mark would settle it. */
  ambiguous?: true;
}

/** A row on its way to becoming an entry. */
export interface Candidate {
  at: number;
  name: string;
  /** The entry that it replaces, or the id that a pack gives a new one. */
  id: string | null;
  /** Null when the row is faulty or set aside. */
  entry: BaseEntry | null;
  problems: CellProblem[];
}

export const isFaulty = ({ problems }: Candidate): boolean =>
  problems.some(({ severity }) => severity === 'error');

/** Moves a problem of a field to the column that filled it. */
export function inColumn(
  { schemas }: System,
  typed: unknown,
  { severity, path, message }: Problem,
  headerOf: (key: string) => string | undefined,
): CellProblem {
  const whole = headerOf(path.join('.'));
  const top = headerOf(String(path[0]));
  if (whole !== undefined) return { severity, column: whole, message };
  const place = placeInWords(schemas.entry, typed, path);
  return top === undefined || place.startsWith(`${top} `)
    ? { severity, column: place || null, message }
    : { severity, column: top, message: `${place}: ${message}` };
}
