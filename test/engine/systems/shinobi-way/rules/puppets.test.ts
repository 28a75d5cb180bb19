import { expect, test } from 'vitest';
import { crits, fight, hits, jutsu, lands, misses, times } from '../fight.ts';

const PAIR = { rank: 'A', equipped: ['Heron', 'Beetle'] };
const BOTH = ['Heron uses Scissor Blades on Mike', 'Beetle uses Coffin Clasp on Mike'];
const ticks = (round) => ["Joe's Heron", "Joe's Beetle"].flatMap(round.ticks);

test('a puppet jutsu needs a puppet that is out', () => {
  const round = fight(
    { Joe: { carried: ['Heron'] } },
    { Joe: { actions: [{ do: 'use', entry: 'String Lash', target: '@Mike' }] } },
  );
  expect([round.record.actions[0].outcome, round.hp('Mike')]).toEqual(['fizzled', 6_000]);
});

test("each puppet has its own clock, and spends its owner's stamina", () => {
  const round = fight({ Joe: PAIR }, { Joe: BOTH, dice: misses('Joe/1', 'Joe/2') });
  expect([ticks(round), round.sp('Joe')]).toEqual([[25, 30], 70 - 12 - 15]);
});

test("a forum can put them on their owner's clock", () => {
  expect(
    ticks(fight({ Joe: PAIR, rules: { timing: { puppetClocks: 'owner-clock' } } }, { Joe: BOTH })),
  ).toEqual([25, 55]);
});

test('a puppet of speed 25 may wait to strike with one of speed 30', () => {
  expect(ticks(fight({ Joe: PAIR }, { Joe: [BOTH[0], `${BOTH[1]} (together)`] }))).toEqual([30, 30]);
});

test("puppets share their owner's four actions", () => {
  const round = fight({ Joe: PAIR }, { Joe: [...times(3, 'Rest'), ...BOTH] });
  expect(ticks(round)).toEqual([25]);
});

test('a puppet has its own HP and armor, and its owner stays a target', () => {
  const round = fight(
    { Joe: PAIR },
    { Mike: ['Water Bullet on Beetle', 'Water Bullet on Joe'], dice: hits('Mike/1', 'Mike/2') },
  );
  expect(["Joe's Beetle", 'Joe'].map(round.hp)).toEqual([900 - 224, 6_000 - 280]);
});

test('at 0 HP it is broken for the battle', () => {
  const round = fight(
    { Joe: PAIR },
    { Mike: 'Mystic Fireball on Heron', dice: crits('Mike/1') },
    { Joe: [BOTH[0], 'Stow Heron', 'Equip Heron'] },
  );
  expect([round.out("Joe's Heron"), round.outcomes("Joe's Heron"), round.outcomes('Joe')]).toEqual([
    'Broken',
    ['fizzled'],
    ['done', 'fizzled'],
  ]);
});

test('two can be out at once, or more with an ability', () => {
  const third = (abilities) =>
    fight({ Joe: { ...PAIR, carried: ['Mantis'], abilities } }, { Joe: 'Equip Mantis' }).outcomes('Joe')[0];
  expect([third([]), third(['Ten Fingers'])]).toEqual(['fizzled', 'done']);
});

test('one that is brought out acts from then', () => {
  const round = fight({ Joe: { carried: ['Heron'] } }, { Joe: ['Equip Heron', BOTH[0]] });
  expect(round.ticks("Joe's Heron")).toEqual([40]);
});

test('puppets stop when their owner is knocked out, and keep no side in the battle', () => {
  const round = fight(
    { Joe: { ...PAIR, start: { hp: 1 } } },
    { Joe: BOTH, Mike: 'Shin Kick on Joe', dice: hits('Mike/1') },
  );
  expect([ticks(round), round.verdict?.winner]).toEqual([[], 'Sand']);
});

test('a puppet suffers physical effects, and neither mental ones nor genjutsu', () => {
  const catalog = [jutsu('Glare', { effects: [{ apply: 'Fear' }] })];
  const round = fight(
    { catalog, Joe: PAIR },
    {
      Mike: ['Fire Burst on Heron', 'Glare on Heron', 'Pinprick on Heron'],
      dice: { ...lands('Mike/1'), ...hits('Mike/2') },
    },
  );
  expect([round.hp("Joe's Heron"), round.statuses("Joe's Heron")]).toEqual([
    600 - 300 - 30,
    ['Burn (30), ends after round 3'],
  ]);
});

test('a puppet has no chakra to drain, and what it drains goes to its owner', () => {
  const catalog = [
    jutsu('Siphon', {
      discipline: 'puppet',
      effects: [
        { change: 'cp', by: -50 },
        { change: 'cp', by: 50, on: 'self' },
      ],
    }),
  ];
  const round = fight(
    { catalog, Joe: { ...PAIR, start: { cp: 100 } } },
    { Joe: 'Siphon on Mike', Mike: 'Chakra Leech on Heron', dice: hits('Joe/1', 'Mike/1') },
  );
  expect(round.cp('Joe')).toBe(150);
  expect(round.thread).not.toContain('Heron loses chakra');
});
