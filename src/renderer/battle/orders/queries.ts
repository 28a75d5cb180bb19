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

/** Where a message gives a speed or a cost that the catalog contradicts. After a change on the board it no longer counts. */
export function misstatementsOf({ submission }: FighterScreen): { text: string; about: string | null }[] {
  if (submission.idle || submission.edited) return [];
  return submission.parts.flatMap((part) =>
    part.status === 'understood' ? part.warnings.map((text) => ({ text, about: part.about[0] ?? null })) : [],
  );
}
