import { expect, test } from 'vitest';
import { playScript, trueRecord } from '../../../src/engine/battle/play-script.ts';
import { openScript } from '../../../src/engine/battle/script.ts';
import { postStyleSchema } from '../../../src/engine/post/style.ts';

function play(round, more = {}) {
  const fighters = [
    { name: 'Joe', team: 'Leaf', rank: 'S', equipped: ['Spear'] },
    { name: 'Mike', team: 'Sound', rank: 'S' },
  ];
  const script = {
    system: 'shinobi-way',
    fighters,
    rounds: [{ orders: { Joe: 'Thrust on Mike' }, ...round }],
    ...more,
  };
  const played = playScript(openScript(script, 'seed'), postStyleSchema.parse({ markup: 'text' }));
  return { ...trueRecord(played).rounds[0]!, warnings: played.warnings };
}

test('a misspelt die is refused, rather than drawn in silence', () => {
  expect(() => play({ dice: { 'Joe/1': { atack: 15 } } })).toThrow(
    'Round 1: dice "Joe/1": there is no die called "atack". Did you mean "attack"?',
  );
});

test('a die that is only not needed is ignored', () => {
  const dice = {
    'Joe/1': { attack: 15, defence: 5, attack2: 1, effect: 1 },
    'Joe/4': { attack: 3 },
    'Mike/awareness': { caster: 1 },
  };
  expect(play({ dice }).actions).toMatchObject([{ outcome: 'hit', damage: 522 }]);
});

test('"Defense" is the defence die', () => {
  expect(play({ dice: { 'joe/1': { Attack: 19, Defense: 20 } } }).actions).toMatchObject([
    { outcome: 'countered' },
  ]);
});

test("an entry's kind is read in any letter case", () => {
  const catalog = [{ kind: 'Weapon', name: 'spear', damage: 100 }];
  expect(play({ dice: { 'Joe/1': { attack: 15, defence: 5 } } }, { catalog }).actions).toMatchObject([
    { damage: 290 },
  ]);
});

test('what is taken as chat is shown, and a message that is all chat is a warning', () => {
  const { setAside, warnings } = play({
    orders: { Joe: 'Thrust on Mike\nThanks for modding', Mike: 'Sorry this is late' },
  });
  expect(setAside).toEqual({ Joe: ['Thanks for modding'], Mike: ['Sorry this is late'] });
  expect(warnings).toEqual(["Round 1: Mike's message has no orders in it, so they do nothing."]);
});

test.each(['Duel\u0000', 'Duel\u001b[31m', 'Two\nlines'])('the title %j is refused', (title) => {
  expect(() => play({}, { title })).toThrow('title: A title fits on one line.');
});
