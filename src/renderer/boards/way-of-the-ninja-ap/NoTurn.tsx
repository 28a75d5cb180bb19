import type { ReactNode } from 'react';
import { useTable } from './table.ts';

export function NoTurn(): ReactNode {
  const { screen, board } = useTable();
  const first = board.fighters.find(({ out }) => out === null);
  const [title, advice] =
    screen.phase === 'over'
      ? [
          screen.verdict?.text,
          'Lasting damage stays with a fighter. The closing post lists it, for the next sheet.',
        ]
      : screen.phase === 'orders'
        ? ['Initiative comes first', 'Type in the forum’s dice under Dice, or press Roll round to draw them.']
        : [`${first?.name} goes first`, 'Copy the post, then press Next round for the first turn.'];
  return (
    <section className="ap-no-turn">
      <h2>{title}</h2>
      <p className="muted">{advice}</p>
    </section>
  );
}
