import type { ReactNode } from 'react';
import type { BoardProps } from '../contract.ts';
import { FighterCard } from './FighterCard.tsx';

/** What a board shows once the battle is over: everyone as they ended it, team by team. */
export function FinalStandings({ screen: { standings } }: Pick<BoardProps, 'screen'>): ReactNode {
  const teams = [...new Set(standings.map(({ team }) => team))];
  return (
    <div className="final-standings" role="group" aria-label="Final standings" tabIndex={0}>
      {teams
        .flatMap((team) => standings.filter((standing) => standing.team === team))
        .map((standing) => (
          <FighterCard key={standing.id} standing={standing} />
        ))}
    </div>
  );
}
