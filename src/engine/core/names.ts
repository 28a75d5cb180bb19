/** The form in which two names are compared: case, accents, spacing and apostrophes do not count. */
export function fold(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’‘`\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .trim();
}

/** The same order on every machine, which `localeCompare` does not promise. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** "Joe", "Joe and Aya", "Joe, Aya and Rin". */
export function listOf(words: readonly string[], joiner = 'and'): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} ${joiner} ${words.at(-1)}`;
}
