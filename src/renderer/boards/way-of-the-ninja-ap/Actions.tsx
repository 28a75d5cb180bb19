import { Ellipsis, Trash2 } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { ActionCard, TargetResult } from '../../../engine/systems/way-of-the-ninja-ap/board.ts';
import { IconButton, Menu } from '../../ui/index.ts';
import { useDraggable, useDragged, useDropTarget } from '../parts/index.ts';
import { fitsLane, isActionDrag } from './drags.ts';
import { useTable } from './table.ts';

function resultOf({ outcome, chance, mark, damage }: TargetResult, rolled: number | null): ReactNode {
  if (outcome === 'undecided') return `${chance}%${damage > 0 ? ` for ${damage}` : ''}`;
  const words = {
    miss: 'misses',
    hit: damage > 0 ? `hits for ${damage}` : 'done',
    crit: damage > 0 ? `CRIT ${damage}` : 'CRIT',
  };
  return (
    <>
      {rolled !== null && `${rolled} vs ${mark} · `}
      <strong className={outcome === 'crit' ? 'ap-bad' : outcome === 'miss' ? 'muted' : undefined}>
        {words[outcome]}
      </strong>
    </>
  );
}

function summaryOf({ bar, targets, rolled, result }: ActionCard): ReactNode {
  const [only, another] = targets;
  if (bar !== null) return <strong className="ap-bad">Not done</strong>;
  if (!another) return only ? resultOf(only, rolled) : result;
  return rolled === null
    ? `${targets.length} enemies`
    : `hits ${targets.filter(({ outcome }) => outcome !== 'miss').length} of ${targets.length}`;
}

function Action({ card, index }: { card: ActionCard; index: number }): ReactNode {
  const table = useTable();
  const { editable, board } = table;
  const { id, title, target, tone, cost, bar, retargetable } = card;
  const ref = useRef<HTMLLIElement>(null);
  const [open, setOpen] = useState(false);
  const dragging = useDraggable(ref, editable && { type: 'ap-action', index, retargetable });
  const over = useDropTarget(ref, {
    accepts: fitsLane,
    onDrop: (data) => table.dropInLane(data, index),
    disabled: !editable,
  });
  const count = editable?.actions.length ?? 0;

  /** Cards are keyed by slot, so the focus follows a moved action by going to its new slot. */
  function focusSlot(slot: number): void {
    ref.current?.parentElement?.querySelectorAll<HTMLElement>('.ap-card-face')[slot]?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by !== undefined) {
      if (event.altKey) table.shift(index, index + by);
      focusSlot(index + by);
    } else if (editable && ['Delete', 'Backspace'].includes(event.key)) {
      if (index === count - 1) focusSlot(index - 1);
      table.remove(index);
    } else if (editable && event.key.toLowerCase() === 't' && !event.ctrlKey && !event.metaKey) setOpen(true);
    else return;
    event.preventDefault();
  }

  const aims = board.fighters
    .filter(({ out }) => retargetable && out === null)
    .map(({ id: fighter, name }) => ({
      label: name,
      checked: name === target,
      onSelect: () => table.retarget(index, fighter),
    }));
  return (
    <li
      ref={ref}
      className="ap-card"
      data-hue={tone}
      data-selected={table.selected === id}
      data-barred={bar !== null}
      data-over={over}
      data-faint={dragging}
    >
      <button
        type="button"
        className="ap-card-face"
        title={bar ? `Not done: ${bar}.` : title}
        onClick={() => table.select(id)}
        onKeyDown={onKeyDown}
      >
        <span className="truncate">
          <strong>{title}</strong> {target && <span className="muted">→ {target}</span>}
        </span>
        <span className="ap-card-line numbers small">
          <span className="truncate">{summaryOf(card)}</span>
          {cost > 0 && <span className="ap-cost">{cost} AP</span>}
        </span>
      </button>
      {editable && (
        <Menu
          open={open}
          onOpenChange={setOpen}
          trigger={
            <IconButton
              size="small"
              className="ap-card-menu"
              icon={Ellipsis}
              label={`Change action ${index + 1}`}
            />
          }
          items={[
            {
              label: 'Earlier',
              hint: 'Alt ←',
              disabled: index === 0,
              onSelect: () => table.shift(index, index - 1),
            },
            {
              label: 'Later',
              hint: 'Alt →',
              disabled: index === count - 1,
              onSelect: () => table.shift(index, index + 1),
            },
            { label: 'Remove', hint: 'Delete', danger: true, onSelect: () => table.remove(index) },
            retargetable && { heading: 'Target (T)' },
            ...aims,
          ]}
        />
      )}
    </li>
  );
}

function Bin(): ReactNode {
  const { remove } = useTable();
  const ref = useRef<HTMLLIElement>(null);
  const over = useDropTarget(ref, { accepts: isActionDrag, onDrop: ({ index }) => remove(index) });
  return (
    <li ref={ref} className="ap-bin" data-over={over}>
      <Trash2 aria-hidden /> Remove
    </li>
  );
}

export function Actions({ actions }: { actions: readonly ActionCard[] }): ReactNode {
  const table = useTable();
  const ref = useRef<HTMLOListElement>(null);
  const over = useDropTarget(ref, {
    accepts: fitsLane,
    onDrop: (data) => table.dropInLane(data, actions.length),
    disabled: !table.editable,
  });
  const dragged = useDragged();
  return (
    <ol ref={ref} className="ap-lane" aria-label="Actions" data-over={over} data-empty={actions.length === 0}>
      {actions.map((card, index) => (
        <Action key={card.id} card={card} index={index} />
      ))}
      {actions.length === 0 && (
        <li className="ap-nothing">
          {table.editable
            ? 'Paste the player’s post, or drag an action here or onto its target.'
            : 'No actions.'}
        </li>
      )}
      {dragged && isActionDrag(dragged) && <Bin />}
    </ol>
  );
}
