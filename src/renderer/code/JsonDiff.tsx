import stringify from 'json-stringify-pretty-compact';
import { lazy, Suspense, type ReactNode } from 'react';
import './code.css';

const MonacoDiff = lazy(() => import('./MonacoDiff.tsx'));

/** Each side is JSON text, or a value to be written as such. */
export function JsonDiff({ before, after }: Record<'before' | 'after', unknown>): ReactNode {
  const textOf = (side: unknown): string =>
    typeof side === 'string' ? side : stringify(side, { maxLength: 48 });
  return (
    <div className="code" role="group" aria-label="Differences">
      <Suspense fallback={<p className="muted">Comparing…</p>}>
        <MonacoDiff before={textOf(before)} after={textOf(after)} />
      </Suspense>
    </div>
  );
}
