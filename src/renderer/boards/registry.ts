import type { ComponentType } from 'react';
import type { BoardProps } from './contract.ts';

const boards = import.meta.glob<ComponentType<BoardProps>>('./*/Board.tsx', { eager: true, import: 'Board' });

export function boardOf(system: string): ComponentType<BoardProps> | undefined {
  return boards[`./${system}/Board.tsx`];
}
