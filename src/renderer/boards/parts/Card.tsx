import type { ComponentProps, ReactNode } from 'react';
import type { BoardProps } from '../contract.ts';
import './Card.css';

export type Hue = 'plain' | 'orange' | 'blue' | 'teal' | 'green' | 'yellow' | 'red' | 'violet';

export interface CardProps extends ComponentProps<'li'> {
  /** The id of the report whose working it shows. */
  report: string;
  view: Pick<BoardProps, 'selected' | 'select'>;
  hue: Hue;
  /** What the button that chooses it shows. The children stand beside that. */
  face: ReactNode;
}

/** One thing that happens in a round, as an item of a list. Giving it the focus chooses it. */
export function Card({
  report,
  view: { selected, select },
  hue,
  face,
  title,
  className = '',
  children,
  ...item
}: CardProps): ReactNode {
  const isChosen = selected === report;
  return (
    <li className={`board-card ${className}`} data-hue={hue} data-chosen={isChosen} {...item}>
      <button
        type="button"
        className="board-card-face"
        title={title}
        aria-pressed={isChosen}
        onClick={() => select(report)}
        onFocus={() => select(report)}
      >
        {face}
      </button>
      {children}
    </li>
  );
}
