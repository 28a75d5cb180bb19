import type { FighterScreen } from '../../../engine/battle/screen.ts';
import type { ReadPart } from '../../../engine/core/reading.ts';

/** The query that the number keys answer must be in sight. */
export function showKeyedQuery(): void {
  document.querySelector('.reading-query[data-keyed=true]')?.scrollIntoView({ block: 'nearest' });
}

export function queriesOf({ submission }: FighterScreen): ReadPart[] {
  return submission.idle ? [] : submission.parts.filter(({ status }) => status === 'query');
}

export const queryCount = (count: number): string => (count === 1 ? '1 query' : `${count} queries`);
