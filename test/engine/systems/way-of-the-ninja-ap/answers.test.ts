import { describe, expect, test } from 'vitest';
import { after, ann, at, bo, facing, hit, PASS, turns } from './duel.ts';

test('a parry costs 2 AP of the defender’s own turn, even when it fails', () => {
  expect(after({ ann: facing([hit()]) }, ann('Parry', { hit1: { parry: 2 } })).ann).toMatchObject({
    ap: 2,
    hp: 86,
  });
});

test('a parry is d20 + Level + Strength + Armor + 1 per 5 Weapon Skill', () => {
  const sheet = { ...facing([hit()]), level: 2, strength: 15, armor: 'Mesh Shirt', weaponSkill: 19 };
  expect(after({ ann: sheet }, ann('Parry', { hit1: { parry: 7 } })).working('@Ann/hit1')).toContain(
    'Parry: 7 + 2 Level + 2 Strength + 1 Armor + 3 Weapon Skill = 15',
  );
});

test('a parry that meets the attack stops its damage and effects; one under takes both in full', () => {
  const parry = (roll: number) =>
    after({ ann: facing([hit('Katana', 15, true)]) }, ann('Parry', { hit1: { parry: roll } })).ann;
  expect(parry(15)).toMatchObject({ hp: 100, statuses: [] });
  expect(parry(14)).toMatchObject({ hp: 79, statuses: ['Bleeding'] });
});

test('a comeback costs 2 AP and is d20 + Level + Charisma + 1 per 5 Social Skill', () => {
  const sheet = { ...facing([hit('Taunt')]), level: 2, charisma: 12, socialSkill: 5, armor: 'Mesh Shirt' };
  const played = after({ ann: sheet }, ann('Comeback', { hit1: { comeback: 7 } }));
  expect(played.working('@Ann/hit1')).toContain('Comeback: 7 + 2 Level + 1 Charisma + 1 Social Skill = 11');
  expect(played.ann.ap).toBe(2);
});

test('a comeback that meets the attack stops it', () => {
  const answer = (roll: number) =>
    after({ ann: facing([hit('Taunt')]) }, ann('Comeback', { hit1: { comeback: roll } })).ann.mhp;
  expect([answer(15), answer(14)]).toEqual([100, 92]);
});

test.each([
  ['Katana', 'parry', 'parried'],
  ['Taunt', 'comeback', 'answered'],
])(
  'worked example: of three hits by %s, the first and third are answered in order for 4 AP',
  (entry, answer, stopped) => {
    const hits = [hit(entry, 12), hit(entry, 12), hit(entry, 18)];
    const played = after(
      { ann: facing(hits) },
      ann(`${answer} 3 and 1`, { hit1: { [answer]: 12 }, hit3: { [answer]: 18 } }),
    );
    expect(played.plan.dice.map(({ address }) => address)).toEqual([
      `@Ann/hit1/${answer}`,
      `@Ann/hit3/${answer}`,
    ]);
    expect([played.outcomes, played.ann.ap]).toEqual([[stopped, 'landed', stopped], 0]);
  },
);

test('parries and comebacks share the AP, and none is borrowed from a later turn', () => {
  const played = after(
    { ann: facing([hit(), hit('Taunt'), hit()]) },
    ann('Answer all', { hit1: { parry: 20 }, hit2: { comeback: 20 } }),
  );
  expect(played.outcomes).toEqual(['parried', 'answered', 'landed']);
  expect(played.warned).toContain('Ann cannot answer hit 3');
});

test('a hit gets one attempt', () => {
  expect(after({ ann: facing([hit()]) }, ann({ answers: [1, 1] }, { hit1: { parry: 1 } })).ann.ap).toBe(2);
});

test('a jutsu cannot be parried unless it is marked so', () => {
  const played = after(
    { ann: facing([hit('Ember Volley'), hit('Stone Darts')]) },
    ann('Parry 1 and 2', { hit2: { parry: 15 } }),
  );
  expect([played.outcomes, played.ann.ap]).toEqual([['landed', 'parried'], 2]);
});

test('weapons limit what can be parried, and how well', () => {
  expect(after({ ann: { ...facing([hit('War Club')]), drawn: 'Kunai' } }, ann('Parry')).warned).toContain(
    'Kunai cannot parry War Club',
  );
  expect(
    after({ ann: { ...facing([hit()]), drawn: undefined } }, ann('Parry', { hit1: { parry: 18 } })).rows[0]!
      .roll,
  ).toBe(14);
});

test('skills limit what a comeback can answer, and how well', () => {
  const catalog = [{ kind: 'mind game', name: 'Cold Stare', damage: 4, answer: 'none' }];
  const played = after(
    { catalog, ann: facing([hit('Cold Stare'), hit('Intimidate')]) },
    ann({ answers: [1, 2] }, { hit2: { comeback: 16 } }),
  );
  expect(played.rows.map(({ roll }) => roll)).toEqual([null, 14]);
});

describe('when hits land', () => {
  const twoHits = (hitsLand?: string) =>
    after(
      {
        rules: { hitsLand },
        ann: facing([hit(), hit()], { hp: 60, ranges: [{ to: 'Bo', range: 'melee' }] }),
      },
      ann('Parry 2, Katana', { hit2: { parry: 15 }, 1: { attack: 15 } }),
    ).rows.map(({ roll }) => roll);
  const exchange = (hitsLand: string | undefined, hp: number, ...rest: ReturnType<typeof bo>[]) =>
    turns(
      { rules: { hitsLand }, ann: at('melee'), bo: { start: { hp } } },
      ann('Katana', { 1: { attack: 15 } }),
      ...rest,
    );
  const parry = bo('Parry', { hit1: { parry: 17 } });

  test('by default damage waits for the defender’s turn, so a finishing blow can be parried', () => {
    const [first, second] = exchange(undefined, 5, parry);
    expect([first!.bo.hp, first!.bo.hitsWaiting, second!.bo.hp, second!.bo.out]).toEqual([5, 1, 5, null]);
  });

  test('by default a wound from the batch hinders the actions and not the parries', () => {
    expect(twoHits()).toEqual([null, 15, 13]);
  });

  test('one by one, a wound from the first hit hinders the next parry', () => {
    expect(twoHits('one by one')).toEqual([null, 13, 13]);
  });

  test('at once, damage is taken on connecting and a parry gives it back', () => {
    expect(exchange('at once', 100, parry).map((turn) => turn.bo.hp)).toEqual([86, 100]);
    expect(exchange('at once', 100, PASS).map((turn) => turn.bo.hp)).toEqual([86, 86]);
  });

  test('at once, a finishing blow cannot be parried', () => {
    expect(exchange('at once', 5)[0]!.verdict?.winner).toBe('Leaf');
  });
});

test('a fighter whom the hits knock out does not act, and the plan says so', () => {
  const played = after({ ann: facing([hit()], { hp: 14 }) }, ann('Shuriken'));
  expect([played.outcomes, played.bo.hitsWaiting]).toEqual([['landed', 'refused'], 0]);
  expect(played.plan.warnings[0]!.text).toContain('will take them out of the fight');
});
