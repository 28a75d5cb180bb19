import type { ReactNode } from 'react';
import type { Basis } from '../../engine/core/working.ts';
import { Chip, type Tone } from '../ui/index.ts';

const BASES: Record<Basis, [words: string, tone: Tone]> = {
  forum: ['forum rule', 'plain'],
  ruling: ['ruling', 'info'],
  house: ['house rule', 'warning'],
  moderator: ['moderator', 'accent'],
};

export function BasisChip({ basis }: { basis: Basis | undefined }): ReactNode {
  return basis && <Chip tone={BASES[basis][1]}>{BASES[basis][0]}</Chip>;
}
