import { Hand, TriangleAlert } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Card, Outcome } from '../../../engine/systems/way-of-the-ninja-classic/board.ts';
import { useDraggable, useDropTarget } from '../parts/index.ts';
import { CardKeys, CardMenu, type CardProps } from './CardActions.tsx';
import type { CardDrag } from './editing.ts';

const OUTCOME_WORDS: Record<Outcome, string> = {
  planned: '',
  done: '',
  hit: 'hit',
  crit: 'CRIT',
  missed: 'miss',
  saved: 'saved',
  lost: '',
};

function Face({ card, warned }: { card: Card; warned: boolean }): ReactNode {
  const { name, targetText, grip, outcome, detail, cost, turns, tone } = card;
  const manner = [grip?.eitherWay && grip.way === 'ranged' ? 'thrown' : '', grip?.dual ? 'dual' : '']
    .join(' ')
    .trim();
  const word = OUTCOME_WORDS[outcome];
  const seals = outcome !== 'lost' && (tone === 'ninjutsu' || tone === 'genjutsu') ? turns - 1 : 0;
  return (
    <>
      <span className="classic-card-name">
        {warned && <TriangleAlert role="img" aria-label="Has a warning" />}
        <span className="truncate">
          <strong>{name}</strong> {manner && <span className="muted">{manner}</span>}
        </span>
      </span>
      <span className="classic-card-aim">
        {targetText && <span className="muted truncate">→ {targetText}</span>}
        {word && <strong className="classic-outcome">{word}</strong>}
      </span>
      <span className="classic-card-foot muted numbers">
        {seals > 0 && (
          <span className="classic-seals" title="Opponents see only handseals until the last attack turn">
            {Array.from({ length: seals }, (_, at) => (
              <Hand key={at} aria-hidden />
            ))}
          </span>
        )}
        {cost > 0 && outcome !== 'lost' && <span>{cost} CP</span>}
        <span className="classic-card-detail truncate">
          {outcome === 'lost' ? `Not taken: ${detail}` : detail}
        </span>
      </span>
    </>
  );
}

export function OrderCard({ card, editor, view, onAdd }: CardProps): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const { id, index, outcome } = card;
  const { lane, locked } = editor;
  const dragging = useDraggable(ref, locked ? null : ({ type: 'order', lane, card } satisfies CardDrag));
  const over = useDropTarget(ref, {
    disabled: locked,
    accepts: editor.takes,
    // A card takes the place of the one it lands on, whichever way it came.
    onDrop: (data) =>
      data.type === 'order' ? editor.move(data.card.index, index) : editor.drop(data, index),
  });
  const warnings = view.screen.warnings.filter(({ about }) => about === id).map(({ text }) => text);

  function focusOn(place: number): void {
    ref.current?.parentElement?.querySelector<HTMLElement>(`[data-place="${place}"]`)?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = event.key === 'ArrowLeft' ? -1 : event.key === 'ArrowRight' ? 1 : 0;
    if (step === 0 || event.altKey) return;
    event.preventDefault();
    focusOn(index + step);
  }

  return (
    <div
      ref={ref}
      className="classic-card"
      data-kind={card.tone}
      data-outcome={outcome}
      data-dragging={dragging}
      data-over={over && !dragging}
      style={outcome === 'lost' ? undefined : { gridColumn: `span ${card.turns}` }}
    >
      <button
        type="button"
        data-place={index}
        aria-pressed={view.selected === id}
        title={warnings.join('\n') || `${card.name}${card.targetText && ` → ${card.targetText}`}`}
        onClick={() => view.select(id)}
        onFocus={() => view.select(id)}
        onKeyDown={onKeyDown}
      >
        <Face card={card} warned={warnings.length > 0} />
      </button>
      {!locked && <CardMenu card={card} editor={editor} view={view} />}
      {!locked && view.selected === id && (
        <CardKeys card={card} editor={editor} view={view} onAdd={onAdd} focusOn={focusOn} />
      )}
    </div>
  );
}
