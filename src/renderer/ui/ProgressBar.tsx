import type { ReactNode } from 'react';
import './ProgressBar.css';

/** `share` is null while there is no telling how far the work has come. */
export function ProgressBar({ label, share }: { label: string; share: number | null }): ReactNode {
  return (
    <div className="progress-bar">
      <span className="truncate">{label}…</span>
      <progress aria-label={label} value={share ?? undefined} />
    </div>
  );
}
