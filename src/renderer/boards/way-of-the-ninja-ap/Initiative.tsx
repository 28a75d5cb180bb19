import type { ReactNode } from 'react';
import { useTable } from './table.ts';

/** Stands where a turn would be, in the round that rolls for the order of turns. */
export function Initiative(): ReactNode {
  const { screen, board } = useTable();
  const first = board.fighters.find(({ out }) => out === null)?.name ?? 'Nobody';
  const [title, next] =
    screen.phase === 'rolled'
      ? [`${first} goes first`, 'Copy the post, then press Next round for the first turn.']
      : ['Initiative comes first', 'Type in the forum’s dice under Dice, or press Roll round to draw them.'];
  return (
    <section className="board-note">
      <h2>{title}</h2>
      <p className="muted">{next}</p>
    </section>
  );
}
