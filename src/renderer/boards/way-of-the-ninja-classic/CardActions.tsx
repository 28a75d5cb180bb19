import { ArrowLeft, ArrowRight, Copy, Ellipsis, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Card } from '../../../engine/systems/way-of-the-ninja-classic/board.ts';
import { useCommands } from '../../app/commands.ts';
import { IconButton, Menu } from '../../ui/index.ts';
import { usualTargets, type ClassicProps, type LaneEditor } from './editing.ts';

export interface CardProps {
  card: Card;
  editor: LaneEditor;
  view: ClassicProps;
  onAdd: (at: number) => void;
}

export function CardMenu({ card, editor, view }: Omit<CardProps, 'onAdd'>): ReactNode {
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

/** The keyboard way of each drag. It is mounted for the chosen card alone. */
export function CardKeys({
  card,
  editor,
  view,
  onAdd,
  focusOn,
}: CardProps & { focusOn: (place: number) => void }): ReactNode {
  const { index } = card;
  const targets = usualTargets(card, editor.lane, view.board);
  const next = targets[(targets.findIndex(({ fighter }) => fighter === card.target) + 1) % targets.length];
  const move = (to: number): void => {
    editor.move(index, to);
    focusOn(to);
  };
  const remove = (): void => {
    editor.remove(index);
    if (index === editor.lane.cards.length - 1) focusOn(index - 1);
  };
  const group = 'Board';
  useCommands([
    { group, label: 'Move the chosen order earlier', keys: ['Alt+ArrowLeft'], run: () => move(index - 1) },
    { group, label: 'Move the chosen order later', keys: ['Alt+ArrowRight'], run: () => move(index + 1) },
    {
      group,
      label: 'Aim the chosen order at the next target',
      keys: ['T'],
      disabled: !next || next.fighter === card.target,
      run: () => editor.change(index, { target: next?.fighter }),
    },
    { group, label: 'Add an order after the chosen one', keys: ['A'], run: () => onAdd(index + 1) },
    { group, label: 'Remove the chosen order', keys: ['Delete'], run: remove },
  ]);
  return null;
}
