import type { FighterId } from '../../../engine/core/audience.ts';
import type { Board, BoardAction, Lane } from '../../../engine/systems/shinobi-way/board.ts';
import type { Action, Orders } from '../../../engine/systems/shinobi-way/schemas/orders.ts';
import { isEntryDrag, type BoardProps, type EntryDrag } from '../contract.ts';
import type { DragData } from '../parts/index.ts';

export type View = BoardProps<Board, Orders>;

/** An action that a player ordered, by its place in their orders. */
export type Ordered = { type: 'action'; owner: FighterId; index: number };

/** The dialog that is open over the board. */
export type Opened = { lane: Lane } & (
  { dialog: 'action'; ordered: Ordered | null } | { dialog: 'conditionals' }
);

export const isOrdered = (data: DragData): data is Ordered => data.type === 'action';

export const isUsable = (data: DragData): data is EntryDrag =>
  isEntryDrag(data) && ['jutsu', 'item', 'weapon', 'puppet'].includes(data.entry.kind);

export function orderedOf({ owner }: Lane, { index }: BoardAction): Ordered | null {
  return index === null ? null : { type: 'action', owner, index };
}

const reportOf = ({ owner, index }: Ordered): string => `${owner}/${index + 1}`;

export const ordersOf = ({ board }: View, owner: FighterId): Orders =>
  board.orders[owner] ?? { actions: [], conditionals: [] };

export const actionOf = (view: View, { owner, index }: Ordered): Action | undefined =>
  ordersOf(view, owner).actions[index];

export const doneBy = ({ id, owner }: Lane): Pick<Action, 'by'> => ({ by: id === owner ? undefined : id });

export function actionFor({ kind, name }: EntryDrag['entry']): Action {
  return { do: kind === 'jutsu' || kind === 'item' ? 'use' : 'equip', entry: name };
}

/** Each edit is one undo step, and the choice follows the action that was edited. */
function setActions(view: View, owner: FighterId, actions: Action[], chosen: number): void {
  view.setOrders({ [owner]: { ...ordersOf(view, owner), actions } });
  if (chosen >= 0) view.select(reportOf({ type: 'action', owner, index: chosen }));
}

export function insert(
  view: View,
  owner: FighterId,
  action: Action,
  at = ordersOf(view, owner).actions.length,
): void {
  setActions(view, owner, ordersOf(view, owner).actions.toSpliced(at, 0, action), at);
}

export function change(view: View, { owner, index }: Ordered, fields: Partial<Action>): void {
  const actions = ordersOf(view, owner).actions.map((action, at) =>
    at === index ? { ...action, ...fields } : action,
  );
  setActions(view, owner, actions, index);
}

export function retarget(view: View, ordered: Ordered, target: string | undefined): void {
  change(view, ordered, { target, alsoTargets: undefined });
}

/** `to` is its place once moved. */
export function move(view: View, { owner, index }: Ordered, to: number, fields: Partial<Action> = {}): void {
  const { actions } = ordersOf(view, owner);
  const action = actions[index];
  if (
    !action ||
    to < 0 ||
    to >= actions.length ||
    (to === index && !('by' in fields && fields.by !== action.by))
  )
    return;
  setActions(view, owner, actions.toSpliced(index, 1).toSpliced(to, 0, { ...action, ...fields }), to);
}

export function remove(view: View, { owner, index }: Ordered): void {
  const actions = ordersOf(view, owner).actions.toSpliced(index, 1);
  setActions(view, owner, actions, Math.min(index, actions.length - 1));
}

/** Enemies first. Nobody can aim at one clone rather than another. */
export function targetsFor({ board }: View, owner: FighterId): { enemies: Lane[]; friends: Lane[] } {
  const team = board.lanes.find(({ id }) => id === owner)?.team;
  const lanes = board.lanes.filter(({ kind, present }) => present && kind !== 'solid-clone');
  return {
    enemies: lanes.filter((lane) => lane.team !== team),
    friends: lanes.filter((lane) => lane.team === team),
  };
}
