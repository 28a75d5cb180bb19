import type { Board, Card, Lane } from '../../../engine/systems/way-of-the-ninja-classic/board.ts';
import type { Order, Orders } from '../../../engine/systems/way-of-the-ninja-classic/orders.ts';
import { isEntryDrag, type BoardProps, type EntryDrag } from '../contract.ts';
import { moved, type DragData } from '../parts/index.ts';

export type ClassicProps = BoardProps<Board, Orders>;

export const USABLE_KINDS = ['weapon', 'jutsu', 'item'];

export function isUsableDrag(data: DragData): data is EntryDrag {
  return isEntryDrag(data) && USABLE_KINDS.includes(data.entry.kind);
}

/** The changes that can be made to one fighter's orders. Each is one undo step. */
export interface LaneEditor {
  lane: Lane;
  locked: boolean;
  insert: (at: number, order: Order) => void;
  /** `to` is the place that the order has afterwards. */
  move: (from: number, to: number) => void;
  change: (at: number, change: Partial<Order>) => void;
  repeat: (at: number) => void;
  remove: (at: number) => void;
  setTraining: (training: Orders['training']) => void;
}

export function editorOf(lane: Lane, { setOrders, readOnly }: ClassicProps): LaneEditor {
  const { actions } = lane.orders;
  const set = (change: Partial<Orders>): void => setOrders({ [lane.fighter]: { ...lane.orders, ...change } });
  const insert = (at: number, ...orders: Order[]): void =>
    set({ actions: actions.toSpliced(at, 0, ...orders) });
  const move = (from: number, to: number): void => {
    const shifted = moved(actions, from, to);
    if (shifted) set({ actions: shifted });
  };
  return {
    lane,
    locked: readOnly || !lane.acts,
    insert,
    move,
    change: (at, change) =>
      set({ actions: actions.map((order, index) => (index === at ? { ...order, ...change } : order)) }),
    repeat: (at) =>
      insert(at + 1, ...actions.slice(at, at + 1).map((order) => ({ ...order, claimed: undefined }))),
    remove: (at) => set({ actions: actions.toSpliced(at, 1) }),
    setTraining: (training) => set({ training }),
  };
}

/** Whom a card is usually aimed at. A drag can still aim it at anyone. */
export function usualTargets({ aims }: Card, own: Lane, { lanes }: Board): Lane[] {
  return lanes.filter(({ team, acts }) => acts && (team === own.team) === (aims === 'ally'));
}
