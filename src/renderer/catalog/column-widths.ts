import type { FilledColumn } from '../../engine/library/search.ts';

const LETTER = 6.6;
const PADDING = 26;
const FEWEST_LETTERS = 4;
const MOST_LETTERS = 12;
/** For the tick box and a name of ordinary length with its marks. */
const KEPT_FOR_NAMES = 230;
const AMPLE_FOR_NAMES = 440;
const MOST_STRETCH = 1.6;

export type SizedColumn = FilledColumn & { width?: number };

/** In pixels. A heading may take two lines, but a cell may not. */
function widthOf({ title, choices }: FilledColumn): number {
  const longest = [...title.split(' '), ...choices].reduce(
    (most, { length }) => Math.max(most, length),
    FEWEST_LETTERS,
  );
  return Math.min(longest, MOST_LETTERS) * LETTER + PADDING;
}

const totalOf = (columns: readonly FilledColumn[]): number =>
  columns.reduce((sum, column) => sum + widthOf(column), 0);

/** The columns that leave room for the names. The last ones go first, words and numbers by turns. */
function fitting(columns: readonly FilledColumn[], room: number): readonly FilledColumn[] {
  if (totalOf(columns) + KEPT_FOR_NAMES <= room || columns.length === 0) return columns;
  const words = columns.filter(({ holds }) => holds === 'words');
  const numbers = columns.filter(({ holds }) => holds === 'numbers');
  const dropped = (words.length >= numbers.length ? words : numbers).at(-1);
  return fitting(
    columns.filter((column) => column !== dropped),
    room,
  );
}

/** The columns for a table this wide. On a wide one they spread out, so that they are not far from the names. */
export function sizeColumns(columns: readonly FilledColumn[], room: number): SizedColumn[] {
  const shown = fitting(columns, room);
  const stretch = Math.min(Math.max((room - AMPLE_FOR_NAMES) / totalOf(shown), 1), MOST_STRETCH);
  return shown.map((column) => ({ ...column, width: widthOf(column) * stretch }));
}
