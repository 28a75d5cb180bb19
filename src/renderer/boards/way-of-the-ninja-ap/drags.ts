import type { FighterId } from '../../../engine/core/audience.ts';
import type { Option } from '../../../engine/systems/way-of-the-ninja-ap/board.ts';
import { isEntryDrag, type EntryDrag } from '../contract.ts';
import type { DragData } from '../parts/index.ts';

export type OptionDrag = { type: 'ap-option'; option: Option };
export type ActionDrag = { type: 'ap-action'; index: number; retargetable: boolean };
export type TokenDrag = { type: 'ap-token'; fighter: FighterId };

export const isActionDrag = (data: DragData): data is ActionDrag => data.type === 'ap-action';
export const isTokenDrag = (data: DragData): data is TokenDrag => data.type === 'ap-token';

/** Something that becomes a new action. */
export function isAddition(data: DragData): data is OptionDrag | EntryDrag {
  return data.type === 'ap-option' || (isEntryDrag(data) && !['armor', 'status'].includes(data.entry.kind));
}

export const fitsLane = (data: DragData): data is OptionDrag | EntryDrag | ActionDrag =>
  isAddition(data) || isActionDrag(data);

/** A status from the catalog fits a fighter too, as a ruling. */
export function fitsFighter(data: DragData): data is OptionDrag | EntryDrag | ActionDrag {
  return (
    isAddition(data) ||
    (isActionDrag(data) && data.retargetable) ||
    (isEntryDrag(data) && data.entry.kind === 'status')
  );
}
