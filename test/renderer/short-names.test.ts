import { expect, test } from 'vitest';
import { shortNames } from '../../src/renderer/boards/parts/short-names.ts';

test.each([
  ['a first name', ['Kaede Morishita', 'Goro Ishikawa the Mountain'], ['Kaede', 'Goro']],
  ['a name that is short already', ['Mei Lin', 'Joe'], ['Mei Lin', 'Joe']],
  ['the word that relatives do not share', ['Uchiha Sasuke', 'Uchiha Itachi'], ['Sasuke', 'Itachi']],
  ['no title', ['The Masked Stranger', 'Lady Chiyo of the Sand'], ['Masked', 'Chiyo']],
  ['no word that starts another name', ['Ryu Hayabusa', 'Ryuunosuke Kato'], ['Hayabusa', 'Ryuunosuke']],
  [
    'the whole name when no word is its own',
    ['Sound Ninja 1', 'Sound Ninja 2'],
    ['Sound Ninja 1', 'Sound Ninja 2'],
  ],
  [
    'the whole name inside a longer one',
    ['Kaede Morishita', 'Kaede Morishita Junior'],
    ['Kaede Morishita', 'Junior'],
  ],
])('a fighter goes by %s', (_, names, shown) => {
  expect(names.map(shortNames(names))).toEqual(shown);
});

test('every name in a sentence is cut short', () => {
  const short = shortNames(['Kaede Morishita', 'Ōtsutsuki Hamura']);
  expect(short("Kaede Morishita's Jab on Ōtsutsuki Hamura, then on Kaede Morishita")).toBe(
    "Kaede's Jab on Ōtsutsuki, then on Kaede",
  );
});
