import { Trash2 } from 'lucide-react';
import { useRef, type CSSProperties, type ReactNode } from 'react';
import { Chip } from '../../ui/index.ts';
import { ForumDice } from '../parts/ForumDice.tsx';
import { useDragged, useDropTarget } from '../parts/index.ts';
import { editorOf, isCardDrag, type ClassicProps } from './editing.ts';
import { LaneRow } from './LaneRow.tsx';
import './Board.css';

/** The line under the lanes. While a card is dragged, it is where the card is thrown away. */
function Foot({ view }: { view: ClassicProps }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const dragged = useDragged();
  const removing = dragged !== null && isCardDrag(dragged);
  const over = useDropTarget(ref, {
    accepts: isCardDrag,
    onDrop: ({ lane, card }) => editorOf(lane, view).remove(card.index),
  });
  const { aftermath } = view.board;
  return (
    <div ref={ref} className="classic-foot row wrap small" data-removing={removing} data-over={over}>
      {!removing && <ForumDice {...view} claimed={view.board.claimed} />}
      {removing ? (
        <>
          <Trash2 aria-hidden /> Drop here to remove it, or on a fighter to aim at them
        </>
      ) : aftermath.length > 0 ? (
        <>
          <span className="muted">This turn</span>
          {aftermath.map(({ id, text }, index) => (
            <button key={index} type="button" onClick={() => view.select(id)}>
              <Chip tone="warning">{text}</Chip>
            </button>
          ))}
        </>
      ) : (
        !view.readOnly && (
          <span className="muted">
            Drag from the catalog into an attack turn. On a card: Alt+arrows move, T retargets, A adds, Delete
            removes.
          </span>
        )
      )}
    </div>
  );
}

export function Board(view: ClassicProps): ReactNode {
  const { lanes } = view.board;
  const slots = Math.max(1, ...lanes.map((lane) => lane.slots.length));
  return (
    <div className="classic-board" style={{ '--slots': slots } as CSSProperties}>
      <div className="classic-lane classic-head muted">
        <span className="classic-fighter">Initiative</span>
        <div className="classic-slots numbers">
          {Array.from({ length: slots }, (_, slot) => (
            <span key={slot}>{slot === 0 ? 'Attack turn 1' : slot + 1}</span>
          ))}
        </div>
        <span>Damage ledger</span>
      </div>
      <ol className="classic-lanes">
        {lanes.map((lane) => (
          <LaneRow key={lane.fighter} lane={lane} view={view} />
        ))}
      </ol>
      <Foot view={view} />
    </div>
  );
}
