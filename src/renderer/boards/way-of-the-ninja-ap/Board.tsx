import { useState, type ReactNode } from 'react';
import { useCommands } from '../../app/commands.ts';
import { AddDialog } from './AddDialog.tsx';
import { Aftermath } from './Aftermath.tsx';
import './Board.css';
import { Fighters } from './Fighters.tsx';
import { Initiative } from './Initiative.tsx';
import { RangeMap } from './RangeMap.tsx';
import { TableContext, tableOf, type Adding, type ApBoardProps } from './table.ts';
import { Turn } from './Turn.tsx';

export function Board(props: ApBoardProps): ReactNode {
  const [adding, setAdding] = useState<Adding | null>(null);
  const table = tableOf(props, setAdding);
  const { turn } = props.board;
  useCommands([
    {
      group: 'Board',
      label: 'Add an action',
      keys: ['A'],
      disabled: !table.editable,
      run: () => setAdding({ name: '' }),
    },
  ]);
  return (
    <TableContext value={table}>
      {props.screen.phase === 'over' ? (
        <Aftermath />
      ) : (
        <div className="ap-board">
          <Fighters />
          <RangeMap key={turn?.actor} />
          {turn ? <Turn turn={turn} /> : <Initiative />}
        </div>
      )}
      {adding && table.editable && (
        <AddDialog adding={adding} turn={table.editable} onClose={() => setAdding(null)} />
      )}
    </TableContext>
  );
}
