import type { ReactNode } from 'react';
import type { Problem } from '../../engine/core/refusal.ts';
import type { Slot } from './slot.ts';

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** A box that is only empty has no wrong value to complain of. */
export function plainProblems({ value, problems }: Slot): readonly Problem[] {
  const blank = value === '' || value === undefined;
  return blank && hasError(problems) ? [{ severity: 'error', path: [], message: 'Fill this in.' }] : problems;
}

export function Problems({
  problems,
  about,
  id,
}: {
  problems: readonly Problem[];
  about?: string;
  id?: string;
}): ReactNode {
  if (problems.length === 0) return null;
  return (
    <ul className="form-problems" id={id}>
      {problems.map(({ severity, message }, index) => (
        <li key={index} data-severity={severity}>
          {about ? `${about}: ${message}` : message}
        </li>
      ))}
    </ul>
  );
}
