import { expect, test } from 'vitest';
import { shinobiWay } from '../../../../../src/engine/systems/shinobi-way/system.ts';
import { fight, hits, lands, rounds } from '../fight.ts';

const suffering = (...names) => ({ start: { statuses: names.map((name) => ({ name })) } });
const gift = (stat, add) => ({ kind: 'ability', name: 'Gift', modifiers: [{ stat, add }] });
const capped = (caps) => ({ houseRules: { caps } });

test('each general ailment is a catalog entry', () => {
  const statuses = shinobiWay.starterCatalog.filter(({ kind }) => kind === 'status').map(({ name }) => name);
  const ailments =
    'Burn, Bleeding, Poisoned, Suppressed, Slowed, Hasted, Bound, Blind, Deaf, Dazed, Fear, Disarmed, Disabled Arm, Disabled Leg';
  expect(statuses).toEqual(expect.arrayContaining(ailments.split(', ')));
});

test('Bleeding ticks until it is healed', () => {
  expect(rounds({ Joe: suffering('Bleeding') }, {}, { Joe: 'Mend' }).map((round) => round.hp('Joe'))).toEqual(
    [5_960, 6_000],
  );
});

test.each([
  ['Blind', 4],
  ['Fear', 2],
])('%s takes %i off an attack', (name, penalty) => {
  const outcome = (attack) =>
    fight(
      { Joe: suffering(name) },
      { Joe: 'Shin Kick on Mike', dice: { 'Joe/1': { attack, defence: 10 } } },
    ).outcomes('Joe')[0];
  expect([outcome(10 + penalty), outcome(11 + penalty)]).toEqual(['dodged', 'hit']);
});

test("with the chapter off, a house ailment asks the moderator and the forum's Burn still lands", () => {
  const turn = { Joe: ['Grit Gust on Mike', 'Fire Burst on Mike'], dice: lands('Joe/1', 'Joe/2') };
  const round = fight({ rules: { houseRules: { ailments: { enabled: false } } } }, turn);
  expect([round.questions.length, round.statuses('Mike')]).toEqual([1, ['Burn (30), ends after round 3']]);
});

test('buffs to damage have no cap until a forum sets one', () => {
  const dealt = (rules) =>
    fight(
      { rules, catalog: [gift('damage', 400)], Joe: { abilities: ['Gift'] } },
      { Joe: 'Ember Flick on Mike', dice: hits('Joe/1') },
    ).damage('Joe');
  expect([dealt({}), dealt(capped({ damage: 50 }))]).toEqual([[400], [120]]);
});

test('a cap on a stat counts buffs, not points', () => {
  const cast = {
    rules: capped({ stat: 2 }),
    catalog: [gift('accuracy', 9)],
    Joe: { abilities: ['Gift'], points: { taijutsuAccuracy: 5 } },
  };
  expect(fight(cast, { Joe: 'Shin Kick on Mike', dice: hits('Joe/1') }).thread).toContain('22 vs 5');
});

test('a cap on armor counts every piece', () => {
  const cast = { rules: capped({ armor: 30 }), Mike: { equipped: ['Plate Vest', 'Village Vest'] } };
  expect(fight(cast, { Joe: 'Water Bullet on Mike', dice: hits('Joe/1') }).damage('Joe')).toEqual([196]);
});

test('a cap on speed holds both ways', () => {
  const round = fight(
    { rules: capped({ speed: 3 }), Joe: suffering('Slowed'), Mike: suffering('Hasted') },
    { Joe: 'Rest', Mike: 'Rest' },
  );
  expect(['Joe', 'Mike'].flatMap(round.ticks)).toEqual([28, 22]);
});
