import type { ReactNode } from 'react';
import type { Bar, FighterOdds } from '../../engine/simulation/summary.ts';

function barText({ from, to, count }: Bar, pool: string): string {
  const left = from === to ? `${to}` : `${from} to ${to}`;
  return `${left} ${pool} left: ${count.toLocaleString('en')} ${count === 1 ? 'time' : 'times'}`;
}

/** From none left, on the left, to full. */
export function Histogram({ histogram, pool, leastHp, mostHp }: FighterOdds): ReactNode {
  const tallest = Math.max(...histogram.map(({ count }) => count));
  return (
    <div className="histogram" role="img" aria-label={`Ends with ${leastHp} to ${mostHp} ${pool}`}>
      {histogram.map((bar) => (
        <span key={bar.to} title={barText(bar, pool)}>
          {bar.count > 0 && (
            <i data-out={bar.to === 0} style={{ height: `${(100 * bar.count) / tallest}%` }} />
          )}
        </span>
      ))}
    </div>
  );
}
