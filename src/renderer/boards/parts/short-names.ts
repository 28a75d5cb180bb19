/** In characters. A name no longer than this fits wherever a name goes. */
const SHORT_ENOUGH = 10;
const NO_NAME = /^(the|lord|lady|sir|miss|master|captain|old|young|big|little)$/i;

function shortName(name: string, others: readonly string[]): string {
  if (name.length <= SHORT_ENOUGH) return name;
  const isOwn = (word: string): boolean =>
    !NO_NAME.test(word) && !others.some((other) => other.toLowerCase().includes(word.toLowerCase()));
  return name.match(/(?<!\S)\p{Lu}[\p{L}\p{M}'’-]{2,}/gu)?.find(isOwn) ?? name;
}

/** Gives a function that calls each fighter in a text by the first word of their name that nobody else has. */
export function shortNames(names: readonly string[]): (text: string) => string {
  const pairs = names
    .map((name, index) => [name, shortName(name, names.toSpliced(index, 1))] as const)
    .filter(([name, short]) => short !== name);
  return (text) => pairs.reduce((so, [name, short]) => so.replaceAll(name, short), text);
}
