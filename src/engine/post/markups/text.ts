import type { Markup } from './markup.ts';

export const PLAIN_TEXT: Markup = {
  limit: Infinity,
  // With nothing to strike it out, a moved tick reads "[40 → 55]".
  line: (runs) => runs.map(({ text, look }) => (look === 'struck' ? `${text} →` : text)).join(''),
  heading: (text) => text,
  subheading: (text) => text,
  spoiler: (title) => ({ open: `\n${title}:\n`, close: '' }),
  table: null,
};
