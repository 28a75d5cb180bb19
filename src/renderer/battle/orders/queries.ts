import type { FighterScreen } from '../../../engine/battle/screen.ts';
import type { ReadPart } from '../../../engine/core/reading.ts';

export function queriesOf({ submission }: FighterScreen): ReadPart[] {
  return submission.idle ? [] : submission.parts.filter(({ status }) => status === 'query');
}
