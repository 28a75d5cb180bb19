import type { Run } from '../runs.ts';

/** What goes around some lines. It is closed and opened again where a post is split. */
export interface Wrap {
  open: string;
  close: string;
}

/** How one forum writes each piece of a post. Every method escapes the text that it is given. */
export interface Markup {
  limit: number;
  line(runs: readonly Run[]): string;
  heading(text: string): string;
  subheading(text: string): string;
  spoiler(title: string): Wrap;
  table: (Wrap & { row(cells: readonly Run[][]): string }) | null;
}
