import { describe, expect, test } from 'vitest';
import { after, ann, at, bo, PASS, turns } from './duel.ts';

const VETERAN = {
  level: 3,
  strength: 17,
  dexterity: 14,
  intelligence: 9,
  charisma: 18,
  confidence: 2,
  weaponSkill: 14,
  socialSkill: 10,
  armor: 'Flak Jacket',
};

test('Dodge is 10 + Level + Dexterity + Armor, and costs nothing', () => {
  const played = after({ ann: at('melee'), bo: VETERAN }, ann('Katana', { 1: { attack: 16 } }));
  expect(played.working('@Ann/1')).toContain('Dodge: Bo: 10 + 3 Level + 2 Dexterity + 2 Armor = 17');
  expect(played.outcomes).toEqual(['miss']);
  expect(played.bo).toMatchObject({ ap: 0, hitsWaiting: 0 });
});

test('an attack that meets Dodge connects', () => {
  expect(
    after({ ann: at('melee') }, ann('Katana x2', { 1: { attack: 10 }, 2: { attack: 9 } })).outcomes,
  ).toEqual(['hit', 'miss']);
});

test('Rationality is 10 + Level + Intelligence + Confidence, and costs nothing', () => {
  const played = after({ bo: VETERAN }, ann('Taunt', { 1: { attack: 13 } }));
  expect(played.working('@Ann/1')).toContain(
    'Rationality: Bo: 10 + 3 Level − 1 Intelligence + 2 Confidence = 14',
  );
  expect(played.thread).toContain('brushed off');
  expect(played.bo.ap).toBe(0);
});

test('a mental attack that meets Rationality connects', () => {
  expect(after({}, ann('Taunt x2', { 1: { attack: 10 }, 2: { attack: 9 } })).outcomes).toEqual([
    'hit',
    'miss',
  ]);
});

test('a mental attack is d20 + Level + Charisma + 1 per 5 Social Skill', () => {
  expect(after({ ann: VETERAN }, ann('Taunt', { 1: { attack: 5 } })).working('@Ann/1')).toContain(
    'Attack: 5 + 3 Level + 4 Charisma + 2 Social Skill = 14',
  );
});

describe('armor', () => {
  const rolls = (armorCountsIn?: string) =>
    after(
      {
        rules: { armorCountsIn },
        ann: { ...VETERAN, ...at('melee', 'Bo', { hits: [{ from: 'Bo', with: 'Katana', total: 15 }] }) },
      },
      ann('Parry, Katana', { hit1: { parry: 10 }, 1: { attack: 10 } }),
    ).rows.map(({ roll }) => roll);

  test('counts in the parry and not the attack, by default', () => expect(rolls()).toEqual([20, 18]));
  test('counts in both on the literal reading', () => expect(rolls('parries and attacks')).toEqual([20, 20]));
  test('can count in neither', () => expect(rolls('neither')).toEqual([18, 18]));
});

test('a ranged attack uses Dexterity, as a house rule', () => {
  const played = after({ ann: VETERAN }, ann('Shuriken', { 1: { attack: 10 } }));
  expect(played.working('@Ann/1')).toContain('Attack: 10 + 3 Level + 2 Dexterity + 2 Weapon Skill = 17');
  expect(
    played.reports.find(({ id }) => id === '@Ann/1')!.working.find(({ label }) => label === 'Attack')!.basis,
  ).toBe('house');
});

test('a modifier or a skill with one weapon on the sheet is used as given', () => {
  const sheet = {
    ...at('melee'),
    strength: 18,
    modifiers: { strength: 1 },
    specialties: [{ with: 'Katana', ranks: 25 }],
  };
  expect(
    after({ ann: sheet }, ann('Katana, Shuriken', { 1: { attack: 10 }, 2: { attack: 10 } })).rows.map(
      ({ roll }) => roll,
    ),
  ).toEqual([16, 10]);
});

test('damage is a set value, whatever the roll', () => {
  const [first, second] = turns(
    { ann: at('melee') },
    ann('Katana x2', { 1: { attack: 10 }, 2: { attack: 19 } }),
    PASS,
  );
  expect(first!.rolls).toHaveLength(2);
  expect([second!.rolls.length, second!.bo.hp]).toEqual([0, 72]);
});

test('formulas in the rulebook are worked out exactly, and a failing one names its place', () => {
  const slash = [ann('Katana', { 1: { attack: 15 } }), PASS];
  expect(after({ rules: { damage: 'base / 4 + base / 4' }, ann: at('melee') }, ...slash).bo.hp).toBe(93);
  expect(() => after({ rules: { damage: 'base / level' }, ann: at('melee') }, ...slash)).toThrow(
    /rulebook, damage.*divides by zero/,
  );
});

test.each([
  ['slashing', 'Katana', 21, 7, 'Bleeding'],
  ['stabbing', 'Kunai', 16, 8, 'Punctured'],
  ['bludgeoning', 'War Club', 36, 12, 'Fractured'],
])(
  'a natural 20 with a %s weapon adds constitutional damage',
  (_, weapon, damage, constitutional, status) => {
    const played = after(
      { ann: { ...at('melee'), drawn: weapon } },
      ann(weapon, { 1: { attack: 20 } }),
      PASS,
    );
    expect(played.bo).toMatchObject({ hp: 100 - damage, lasting: { constitutional }, statuses: [status] });
  },
);

test('a natural 20 is no automatic hit', () => {
  expect(
    after({ ann: at('melee'), bo: { level: 11 } }, ann('Katana', { 1: { attack: 20 } })).outcomes,
  ).toEqual(['miss']);
});

test('a jutsu names its own roll and defence, and one die serves for all its targets', () => {
  const played = after(
    {
      ann: {
        drawn: undefined,
        start: {
          ranges: [
            { to: 'Bo', range: 'medium' },
            { to: 'Cy', range: 'medium' },
          ],
        },
      },
      cy: { level: 5 },
    },
    ann('Gale Ring', { 1: { attack: 12 } }),
  );
  expect(played.rows.map(({ target, outcome }) => [target, outcome])).toEqual([
    ['Bo', 'hit'],
    ['Cy', 'miss'],
  ]);
  expect(played.ann.cp).toBe(115);
});

test('a weapon or jutsu that is not on the sheet is not used', () => {
  const played = after({ ann: { jutsu: ['Wind Stride'] } }, ann('Short Bow, Ember Volley'));
  expect(played.warned).toMatch(/not among Ann's weapons[^]*not among Ann's jutsu/);
});

test('a mind game must be heard', () => {
  expect(after({ bo: { start: { statuses: ['Muffled'] } } }, ann('Taunt')).warned).toContain('Bo is Muffled');
});

test('a hidden fighter cannot be targeted until found, or until they attack', () => {
  const hide = ann('Hide', { 1: { check: 10 } });
  expect(
    after({}, hide, bo('Shuriken, Search, Shuriken', { 2: { attack: 10 }, 3: { attack: 10 } })).outcomes,
  ).toEqual(['refused', 'hit', 'hit']);
  const ambush = after({}, hide, PASS, ann('Shuriken', { 1: { attack: 8 } }));
  expect([ambush.rows[0]!.roll, ambush.ann.statuses]).toEqual([10, []]);
  expect(after({ cy: { perception: 5 } }, hide).ann.statuses).toEqual([]);
});

test('a tripped fighter must stand up to move', () => {
  const played = after(
    { ann: at('melee') },
    ann('Trip', { 1: { attack: 15 } }),
    bo('Step away, Stand up, Step away'),
  );
  expect(played.outcomes).toEqual(['landed', 'refused', 'done', 'done']);
});

test('a grapple holds until it is broken or the grappler lets go', () => {
  const held = [ann('Grapple', { 1: { attack: 15 } }), bo('Step away')];
  expect(after({ ann: at('close') }, ...held).outcomes).toEqual(['landed', 'refused']);
  expect(after({ ann: at('close') }, ...held, ann('Step away')).bo.statuses).toEqual([]);
  expect(
    after({ ann: at('close') }, ...held, PASS, bo('Break free', { 1: { check: 15 } })).bo.statuses,
  ).toEqual([]);
});

test('the plan gives exact odds, and the dice to type in order', () => {
  const { plan } = after(
    {
      ann: { ...VETERAN, ...at('melee', 'Bo', { hits: [{ from: 'Bo', with: 'Katana', total: 25 }] }) },
      bo: VETERAN,
    },
    ann('Katana, parry'),
  );
  expect(plan.dice.map(({ address }) => address)).toEqual(['@Ann/hit1/parry', '@Ann/1/attack']);
  expect(plan.reports.flatMap(({ odds = [] }) => odds.map(({ text }) => text))).toEqual([
    '30%',
    '60%',
    '5%',
    '14 HP damage',
  ]);
});
