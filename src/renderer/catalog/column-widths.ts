import type { FilledColumn } from '../../engine/library/search.ts';

const LETTER = 6.6;
const PADDING = 26;
const FEWEST_LETTERS = 4;
const MOST_LETTERS = 12;
/** For the tick box and a name of ordinary length with its marks. */
const KEPT_FOR_NAMES = 230;

/** In pixels. A heading may take two lines, but a cell may not. */
export function widthOf({ title, choices }: FilledColumn): number {
  const longest = [...title.split(' '), ...choices].reduce(
    (most, { length }) => Math.max(most, length),
    FEWEST_LETTERS,
  );
  return Math.min(longest, MOST_LETTERS) * LETTER + PADDING;
}

/** The columns that leave room for the names. The last ones go first, words and numbers by turns. */
export function columnsFitting(columns: readonly FilledColumn[], room: number): readonly FilledColumn[] {
  const needed = columns.reduce((sum, column) => sum + widthOf(column), KEPT_FOR_NAMES);
  if (needed <= room || columns.length === 0) return columns;
  const words = columns.filter(({ holds }) => holds === 'words');
  const numbers = columns.filter(({ holds }) => holds === 'numbers');
  const dropped = (words.length >= numbers.length ? words : numbers).at(-1);
  return columnsFitting(
    columns.filter((column) => column !== dropped),
    room,
  );
}
