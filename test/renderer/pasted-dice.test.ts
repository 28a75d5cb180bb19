import { expect, test } from 'vitest';
import { pastedDice } from '../../src/renderer/battle/working/pasted-dice.ts';

test.each([
  ['4 17 9', [4, 17, 9]],
  ['4,17,\u00a09', [4, 17, 9]],
  ['4\r\n17\r\n9\r\n', [4, 17, 9]],
  ['4-17-9', [4, 17, 9]],
  ['3d20: [4, 17, 9]', [4, 17, 9]],
  ['3d20: 4 + 17 + 9 = 30', [4, 17, 9]],
  ['1) 4\n2) 17\n3. 9', [4, 17, 9]],
  ['Ryu 99 rolled 2 20-sided dice: 4, 17 Total: 21 (2-40)', [4, 17]],
  ['Ryu rolled 1 20-sided dice:\n4\nTotal: 4 (1-20)\nKen7 rolled 1 6-sided dice: 5 Total: 5 (1-6)', [4, 5]],
  ['no dice here', []],
])('the faces in %j', (text, faces) => {
  expect(pastedDice(text)).toEqual(faces);
});
