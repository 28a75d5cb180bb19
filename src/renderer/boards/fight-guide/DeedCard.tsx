import { Ellipsis } from 'lucide-react';
import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import type { Deed } from '../../../engine/systems/fight-guide/board.ts';
import type { Attack } from '../../../engine/systems/fight-guide/orders.ts';
import { IconButton, Menu, type MenuItem } from '../../ui/index.ts';
import { useDraggable, useDropTarget, type DragData } from '../parts/index.ts';
import { capital, isDragged, type Dragged, type List, type PostEditor, type Props } from './post-editor.ts';

interface DeedProps extends Props {
  editor: PostEditor;
  deed: Deed;
  list: List;
  index: number;
}

function variations({ board, editor, index }: DeedProps, attack: Attack): MenuItem[] {
  if (attack.kind === 'jutsu') {
    const { charged } = attack;
    return [
      {
        label: 'Charged',
        checked: charged,
        onSelect: () => editor.changeAttack(index, { ...attack, charged: !charged }),
      },
    ];
  }
  if (attack.kind === 'hands') return [];
  const weapon = board.kit.find(({ name }) => name === attack.name);
  return (weapon?.kind === 'weapon' ? weapon.blows : []).map((blow) => ({
    label: capital(blow),
    hint: `+${board.blows[blow]} HP`,
    checked: blow === attack.blow,
    onSelect: () => editor.changeAttack(index, { ...attack, blow }),
  }));
}

/** One attack or passive action of the post. */
export function DeedCard(props: DeedProps): ReactNode {
  const { board, screen, editor, deed, list, index, selected, select } = props;
  const card = useRef<HTMLLIElement>(null);
  const dragging = useDraggable(card, editor.locked ? null : { type: 'deed', list, index });
  const over = useDropTarget(card, {
    disabled: editor.locked,
    accepts: (data: DragData): data is Dragged =>
      isDragged(data) && data.type === 'deed' && data.list === list,
    onDrop: (data) => data.type === 'deed' && editor.move(list, data.index, index),
  });
  const order = editor.orders[list][index];
  const attack = list === 'attacks' ? editor.orders.attacks[index] : undefined;
  const target = order && 'target' in order && !deed.area ? order.target : null;
  const targets = screen.standings.filter(
    ({ id, out }) => target !== null && out === null && (!attack || id !== board.poster),
  );
  const aimedAt = deed.area ? 'every enemy' : board.fighters.find(({ id }) => id === target)?.name;

  /** Cards are drawn by their place in the list, so the focus has to follow the order that moves. */
  function move(to: number): void {
    editor.move(list, index, to);
    card.current?.parentElement?.children[to]?.querySelector('button')?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const next = targets[(targets.findIndex(({ id }) => id === target) + 1) % targets.length];
    if (editor.locked || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Delete' || event.key === 'Backspace') editor.remove(list, index);
    else if (event.altKey && event.key === 'ArrowUp') move(index - 1);
    else if (event.altKey && event.key === 'ArrowDown') move(index + 1);
    else if (event.key.toLowerCase() === 't' && next) editor.retarget(list, index, next.id);
    else return;
    event.preventDefault();
  }

  return (
    <li
      ref={card}
      className="fg-card fg-deed"
      data-kind={deed.refused ? 'refused' : attack ? attack.kind : 'passive'}
      data-selected={selected === deed.report}
      data-over={over && !dragging}
      data-faded={dragging}
    >
      <button
        type="button"
        className="fg-card-face"
        aria-pressed={selected === deed.report}
        onClick={() => select(deed.report)}
        onKeyDown={onKeyDown}
      >
        <span className="fg-card-title">
          <strong>{capital(deed.name)}</strong>
          {aimedAt && <span className="muted">→ {aimedAt}</span>}
        </span>
        <span className="fg-deed-detail small numbers">
          {deed.refused ? `Refused: ${deed.detail}` : deed.detail}
        </span>
      </button>
      {!editor.locked && (
        <Menu
          align="end"
          trigger={<IconButton size="small" icon={Ellipsis} label={`Change ${deed.name}`} />}
          items={[
            ...(attack ? variations(props, attack) : []),
            targets.length > 1 && { heading: 'Target (T)' },
            ...(targets.length > 1 ? targets : []).map(({ id, name }) => ({
              label: name,
              checked: id === target,
              onSelect: () => editor.retarget(list, index, id),
            })),
            index > 0 && { label: 'Move up', hint: 'Alt ↑', onSelect: () => move(index - 1) },
            index + 1 < editor.orders[list].length && {
              label: 'Move down',
              hint: 'Alt ↓',
              onSelect: () => move(index + 1),
            },
            { label: 'Remove', hint: 'Delete', danger: true, onSelect: () => editor.remove(list, index) },
          ]}
        />
      )}
    </li>
  );
}
