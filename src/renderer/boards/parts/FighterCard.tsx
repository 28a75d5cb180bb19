import { Lock } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Pool, Standing } from '../../../engine/core/events.ts';
import { Chip } from '../../ui/index.ts';
import './FighterCard.css';

const LOW_SHARE = 0.25;

/** What the round took away stays on the bar as a paler stretch. */
export function PoolBar({ pool: { pool, start, end, max } }: { pool: Pool }): ReactNode {
  const width = (value: number): string => `${max > 0 ? Math.min(100, Math.max(0, (100 * value) / max)) : 0}%`;
  const story = start === end ? `${end} of ${max}` : `${start} → ${end} of ${max}`;
  return (
    <div className="pool" data-low={end <= max * LOW_SHARE} title={`${pool} ${story}`}>
      <span className="muted">{pool}</span>
      <span className="pool-track" aria-hidden>
        <span className="pool-lost" style={{ width: width(start) }} />
        <span style={{ width: width(end) }} />
      </span>
      <span className="numbers">{end}</span>
    </div>
  );
}

export function StatusChips({ standing: { out, tags } }: { standing: Standing }): ReactNode {
  return (
    <>
      {out && <Chip tone="danger">{out}</Chip>}
      {tags
        .filter(({ kind }) => kind === 'status')
        .map(({ text, audience }, index) => (
          <Chip key={index} tone={audience === 'everyone' ? 'plain' : 'secret'} title={text}>
            {audience !== 'everyone' && <Lock role="img" aria-label="Secret" />}
            <span className="truncate">{text}</span>
          </Chip>
        ))}
    </>
  );
}

export interface FighterCardProps extends ComponentProps<'div'> {
  standing: Standing;
  /** From `teamColour`. */
  colour: string;
  /** Beside the name. The team, unless given. */
  subtitle?: string;
  /** Something is being dragged over it. */
  highlighted?: boolean;
}

export function FighterCard({ standing, colour, subtitle = standing.team, highlighted, className = '', style, children, ...rest }: FighterCardProps): ReactNode {
  return (
    <div
      className={`fighter-card ${className}`}
      role="group"
      aria-label={standing.name}
      data-out={standing.out !== null}
      data-highlighted={highlighted}
      style={{ borderLeftColor: colour, ...style }}
      {...rest}
    >
      <div className="fighter-card-head">
        <span className="fighter-card-name truncate" title={standing.name}>
          <strong>{standing.name}</strong> <span className="muted">{subtitle}</span>
        </span>
        <StatusChips standing={standing} />
      </div>
      <div className="fighter-card-pools">
        {standing.pools.map((pool) => (
          <PoolBar key={pool.pool} pool={pool} />
        ))}
      </div>
      {children}
    </div>
  );
}
