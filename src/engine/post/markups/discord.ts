import { merged, plainRun, type Run } from '../runs.ts';
import { disarm, ZERO_WIDTH_SPACE } from './disarm.ts';
import type { Markup } from './markup.ts';

const MARKERS = { plain: '', bold: '**', struck: '~~' };

function escape(character: string, at: number, line: string): string {
  // A backslash before "<@123>" changes how the mention looks, but may still ping.
  if (character === '<') return `\\<${ZERO_WIDTH_SPACE}`;
  const startsList = /[-+.]/.test(character) && at < 40 && /^\s*(?:[-+]|\d+\.)$/.test(line.slice(0, at + 1));
  return startsList || /[\\*_~|`[\]>#]/.test(character) ? `\\${character}` : character;
}

function line(runs: readonly Run[]): string {
  return disarm(merged(runs.map((run) => ({ ...run, colour: null }))), escape)
    .map(({ text, look }) => text.replace(/\S(?:.*\S)?/, (words) => MARKERS[look] + words + MARKERS[look]))
    .join('');
}

const subheading = (text: string): string => line([{ text, look: 'bold', colour: null }]);

export const DISCORD: Markup = {
  limit: 2_000,
  line,
  heading: (text) => `## ${line([plainRun(text)])}`,
  subheading,
  spoiler: (title) => ({ open: `${subheading(title)}\n||`, close: '||' }),
  table: null,
};
