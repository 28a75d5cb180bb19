import type { ReactNode } from 'react';
import { Aftermath } from './Aftermath.tsx';
import { useTable } from './table.ts';

export function NoTurn(): ReactNode {
  const { screen, board } = useTable();
  const isRolled = screen.phase === 'rolled';
  return (
    <section className="board-note">
      {screen.phase === 'over' ? (
        <>
          <h2>{screen.verdict?.text}</h2>
          <Aftermath />
        </>
      ) : (
        <>
          <h2>
            {isRolled
              ? `${board.fighters.find(({ out }) => out === null)?.name ?? 'Nobody'} goes first`
              : 'Initiative comes first'}
          </h2>
          <p className="muted">
            {isRolled
              ? 'Copy the post, then press Next round for the first turn.'
              : 'Type in the forum’s dice under Dice, or press Roll round to draw them.'}
          </p>
        </>
      )}
    </section>
  );
}
