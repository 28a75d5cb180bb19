/** The exit code for a fault in what was given. */
export const BAD_INPUT = 2;

/** Lines that hold a file's text, which must not be able to redraw the terminal. */
export function printable(lines: readonly string[]): string {
  return lines.map((line) => line.replace(/\p{Cc}/gu, ' ')).join('\n');
}
