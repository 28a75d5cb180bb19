import { ArrowLeft, ArrowRight, Copy, Ellipsis, Hand, Trash2, TriangleAlert } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Card, Outcome } from '../../../engine/systems/way-of-the-ninja-classic/board.ts';
import { IconButton, Menu } from '../../ui/index.ts';
import { useDraggable, useDropTarget } from '../parts/index.ts';
import { usualTargets, type CardDrag, type ClassicProps, type LaneEditor } from './editing.ts';

const OUTCOME_WORDS: Record<Outcome, string> = {
  planned: '',
  done: '',
  hit: 'hit',
  crit: 'CRIT',
  missed: 'miss',
  saved: 'saved',
  lost: '',
};

interface OrderCardProps {
  card: Card;
  editor: LaneEditor;
  view: ClassicProps;
  onAdd: (at: number) => void;
}

function CardMenu({ card, editor, view }: Omit<OrderCardProps, 'onAdd'>): ReactNode {
  const { index, grip } = card;
  const targets = usualTargets(card, editor.lane, view.board);
  const isLast = index === editor.lane.cards.length - 1;
  return (
    <Menu
      align="end"
      trigger={
        <IconButton
          className="classic-card-menu"
          size="small"
          icon={Ellipsis}
          label={`Change ${card.name}`}
        />
      }
      items={[
        targets.length > 0 && { heading: 'Target' },
        ...targets.map(({ fighter, name }) => ({
          label: name,
          checked: fighter === card.target,
          onSelect: () => editor.change(index, { target: fighter }),
        })),
        targets.length > 0 && 'separator',
        ...(grip?.eitherWay ? (['melee', 'ranged'] as const) : []).map((way) => ({
          label: way === 'melee' ? 'In melee' : 'At range',
          checked: grip?.way === way,
          onSelect: () => editor.change(index, { way }),
        })),
        grip?.mayDual === true && {
          label: 'Dual wield',
          checked: grip.dual,
          onSelect: () => editor.change(index, { dual: !grip.dual }),
        },
        grip !== null && (grip.eitherWay || grip.mayDual) && 'separator',
        {
          label: 'Move earlier',
          icon: ArrowLeft,
          hint: 'Alt ←',
          disabled: index === 0,
          onSelect: () => editor.move(index, index - 1),
        },
        {
          label: 'Move later',
          icon: ArrowRight,
          hint: 'Alt →',
          disabled: isLast,
          onSelect: () => editor.move(index, index + 1),
        },
        { label: 'Repeat', icon: Copy, onSelect: () => editor.repeat(index) },
        { label: 'Remove', icon: Trash2, hint: 'Delete', danger: true, onSelect: () => editor.remove(index) },
      ]}
    />
  );
}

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
      <span className="truncate">
        {targetText && <span className="muted">→ {targetText}</span>}
        {word && (
          <>
            {targetText && <span className="muted"> · </span>}
            <strong className="classic-outcome">{word}</strong>
          </>
        )}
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

export function OrderCard({ card, editor, view, onAdd }: OrderCardProps): ReactNode {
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
    const other = lane.cards[place];
    if (!other) return;
    ref.current?.parentElement?.querySelector<HTMLElement>(`[data-place="${place}"]`)?.focus();
    view.select(other.id);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey) return;
    const key = event.key.toLowerCase();
    const step = key === 'arrowleft' ? -1 : key === 'arrowright' ? 1 : 0;
    if (step !== 0) {
      if (event.altKey && !locked) editor.move(index, index + step);
      focusOn(index + step);
    } else if (locked) {
      return;
    } else if (key === 'delete' || key === 'backspace') {
      editor.remove(index);
      if (index === lane.cards.length - 1) focusOn(index - 1);
    } else if (key === 't') {
      const targets = usualTargets(card, lane, view.board);
      const next =
        targets[(targets.findIndex(({ fighter }) => fighter === card.target) + 1) % targets.length];
      if (next && next.fighter !== card.target) editor.change(index, { target: next.fighter });
    } else if (key === 'a') {
      onAdd(index + 1);
    } else {
      return;
    }
    event.preventDefault();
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
        onKeyDown={onKeyDown}
      >
        <Face card={card} warned={warnings.length > 0} />
      </button>
      {!locked && <CardMenu card={card} editor={editor} view={view} />}
    </div>
  );
}
