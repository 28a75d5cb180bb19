import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../engine/core/refusal.ts';
import './Problems.css';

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
          {severity === 'error' ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
          {about ? `${about}: ${message}` : message}
        </li>
      ))}
    </ul>
  );
}
