import Papa from 'papaparse';
import { LIMITS } from '../../engine/core/limits.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { each, type Slices } from '../../engine/core/slices.ts';
import { refuseLarge, TITLE_ROWS } from '../../engine/exchange/table.ts';

const SEPARATORS = ['\t', ',', ';', '|'];
const START_LENGTH = 100_000;

export interface Separator {
  mark: string;
  /** The most known headers that it finds in one row. */
  headers: number;
  /** How many rows it splits, and into how many cells each, as one figure. */
  evenness: number;
}

/** The separator that shows a header, or else splits the first rows most evenly. A title above them does not count. */
export function separatorOf(text: string, headersIn: (cells: string[]) => number): Separator {
  const start = text.slice(0, START_LENGTH);
  return SEPARATORS.map((mark) => {
    const { data } = Papa.parse<string[]>(start, { delimiter: mark, preview: 2 * TITLE_ROWS });
    const widths = data.map((cells) => cells.length).filter((width) => width > 1);
    const evenness = Math.max(
      0,
      ...widths.map((width) => widths.filter((other) => other === width).length * width),
    );
    return { mark, headers: Math.max(0, ...data.map(headersIn)), evenness };
  }).reduce((best, next) => {
    const gain = Math.max(next.headers, 1) - Math.max(best.headers, 1);
    return (gain || next.evenness - best.evenness) > 0 ? next : best;
  });
}

export function gridOfText(text: string, separator: string): string[][] {
  const grid: string[][] = [];
  let filled = 0;
  Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), {
    delimiter: separator,
    newline: '\n',
    // Its fast mode splits the whole text before the first row can be counted.
    fastMode: false,
    step({ data, errors }) {
      if (errors.length > 0) {
        throw new Refusal(
          `Row ${grid.length + 1}: a cell opens with a quote (") that does not close at its end. Put the whole cell in quotes and double those inside it.`,
        );
      }
      const isBlank = data.every((cell) => cell === '');
      grid.push(isBlank ? [] : data);
      filled += Number(!isBlank);
      // A spreadsheet may save all its million rows, nearly all of them blank.
      refuseLarge(Math.max(filled - TITLE_ROWS, grid.length - 21 * LIMITS.importRows), 0);
    },
  });
  return grid;
}

/** Excel reads a CSV file as UTF-8 only when it starts with a byte-order mark. */
export function* csvOf(grid: string[][]): Slices<string> {
  const quotes = (cell: string): boolean => cell.includes(';');
  const lines = yield* each(grid, (row) => `${Papa.unparse([row], { quotes })}\r\n`);
  return `\ufeff${lines.join('')}`;
}
