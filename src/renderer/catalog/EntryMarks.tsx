import { CircleAlert, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Problem } from '../../engine/core/refusal.ts';
import { Chip } from '../ui/index.ts';

/** Marks a row that needs a look, and says why on hover. */
export function Flag({ problem }: { problem: Problem | null }): ReactNode {
  if (!problem) return null;
  const isError = problem.severity === 'error';
  return (
    <span
      className="entry-flag"
      data-tone={isError ? 'danger' : 'warning'}
      role="img"
      aria-label={problem.message}
      title={problem.message}
    >
      {isError ? <CircleAlert aria-hidden /> : <TriangleAlert aria-hidden />}
    </span>
  );
}

export function ExampleChip(): ReactNode {
  return <Chip title="Comes with Hantei. It is not your forum's own.">example</Chip>;
}
