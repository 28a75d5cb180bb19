import { fold } from '../core/names.ts';

export interface Token {
  kind: 'word' | 'number' | 'sign';
  /** The folded text. */
  key: string;
  from: number;
  to: number;
}

const TOKEN =
  /(\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+)?)|['’]s(?!\p{L})|([wW]\/(?:o\b)?|\p{L}(?:(?![xX]\d)[\p{L}\p{M}]|['’‘](?!s(?!\p{L}))(?=\p{L}))*)|[-=–—]{1,3}>|\S/gu;

export const POSSESSIVE = "'s";

const SHORTHAND = new Map([
  ['w', 'with'],
  ['w/', 'with'],
  ['w/o', 'without'],
  ['n', 'and'],
]);

/** The "n" of "n/a" is no shorthand. */
function keyOf(word: string, next: string): string {
  const folded = fold(word);
  return (next === '/' ? undefined : SHORTHAND.get(folded)) ?? folded;
}

export function tokensOf(text: string): Token[] {
  return [...text.matchAll(TOKEN)].map(({ 0: typed, 1: number, 2: word, index }): Token => {
    const place = { from: index, to: index + typed.length };
    if (number) return { kind: 'number', key: number.replaceAll(',', ''), ...place };
    if (word) return { kind: 'word', key: keyOf(word, text.charAt(place.to)), ...place };
    const key = /^['’]s$/.test(typed)
      ? POSSESSIVE
      : /.>$|[→⇒➔➜➡»]/u.test(typed)
        ? '->'
        : typed.normalize('NFKC');
    return { kind: 'sign', key, ...place };
  });
}

/** The words and numbers of a name or phrase, folded. */
export function wordsOf(text: string): string[] {
  return tokensOf(text).flatMap(({ kind, key }) => (kind === 'sign' ? [] : [key]));
}
