import type { Wrap } from './markups/markup.ts';

/** One written line, with the table or spoiler that it is in. */
export interface WrittenLine {
  text: string;
  wrap: Wrap | null;
}

/** Packs lines into as few parts as the limit allows. Each line must fit in a part by itself, with its wrap. */
export function splitIntoParts(lines: readonly WrittenLine[], limit: number): string[] {
  const parts: string[] = [];
  let part = '';
  let open: Wrap | null = null;
  const finish = (): void => {
    parts.push((part + (open?.close ?? '')).replace(/^\n+/, '').trimEnd());
    [part, open] = ['', null];
  };
  for (const { text, wrap } of lines) {
    const addition = (): string =>
      wrap === open
        ? `${part && '\n'}${text}`
        : `${open?.close ?? ''}${part && '\n'}${wrap?.open ?? ''}${text}`;
    if (part.length + addition().length + (wrap?.close.length ?? 0) > limit) finish();
    part += addition();
    open = wrap;
  }
  finish();
  const filled = parts.filter((text) => text !== '');
  return filled.length > 0 ? filled : [''];
}
