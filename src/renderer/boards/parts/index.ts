export { useDraggable, useDragged, useDropTarget, type DragData } from './drag.ts';
export { FighterCard, PoolBar, StatusChips } from './FighterCard.tsx';
export { teamColour } from './teams.ts';
