import type { ReactNode } from 'react';
import type { BoardProps } from '../contract.ts';
import { FighterCard } from './FighterCard.tsx';

/** What a board shows once the battle is over: each fighter as they ended it. */
export function FinalStandings({ screen: { fighters, standings } }: Pick<BoardProps, 'screen'>): ReactNode {
  return (
    <div className="final-standings" role="group" aria-label="Final standings" tabIndex={0}>
      {fighters
        .flatMap((fighter) => standings.filter(({ id }) => id === fighter.id))
        .map((standing) => (
          <FighterCard key={standing.id} standing={standing} />
        ))}
    </div>
  );
}
