import { ClipboardPaste } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button, Kbd } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';
import { OrdersBox } from './OrdersBox.tsx';
import { queriesOf } from './queries.ts';
import './OrdersPane.css';

export function OrdersPane(): ReactNode {
  const { screen, readOnly, edit } = useDesk();
  const list = useRef<HTMLUListElement>(null);
  const [keyed] = screen.fighters.flatMap(queriesOf);
  const missing = screen.fighters.filter(({ awaited, sent }) => awaited && !sent);

  // The query that the number keys answer must be in sight.
  const keyedPlace = keyed && `${keyed.from} ${keyed.to}`;
  useEffect(() => {
    list.current?.querySelector('.reading-query')?.scrollIntoView({ block: 'nearest' });
  }, [keyedPlace]);

  return (
    <>
      <ul ref={list} className="orders-list">
        {screen.fighters.map((fighter) => (
          <OrdersBox key={`${screen.round} ${fighter.id}`} fighter={fighter} keyed={keyed} />
        ))}
      </ul>
      {!readOnly && missing.length > 0 && (
        <div className="orders-foot muted small">
          <p className="row tight">
            <ClipboardPaste aria-hidden /> Or just press <Kbd keys="Mod+V" spoken /> anywhere.
          </p>
          {missing.length > 1 && missing.length < screen.fighters.length && (
            <Button
              size="small"
              onClick={() => edit({ type: 'set-idle', fighters: missing.map(({ id }) => id), idle: true })}
            >
              The other {missing.length} do nothing
            </Button>
          )}
        </div>
      )}
    </>
  );
}
