import { describe, expect, test } from 'vitest';
import {
  battle,
  bodyOf,
  cast,
  CRITS,
  fighters,
  genjutsu,
  heldBy,
  HITS,
  lineWith,
  MISSES,
  NOTICED,
  round,
  rowOf,
  unaware,
  UNNOTICED,
} from './table.ts';

const under = (status: string) => ({ start: { statuses: [{ name: status }] } });

describe('the thread', () => {
  test('hears only that a genjutsu was used, and at what tick', () => {
    const { thread, messages } = round(cast('Mirage'));
    expect(lineWith(thread, '[38]')).toBe('[38] Aya has used a Genjutsu.');
    expect([thread, messages.Ben, messages.Dai].join()).not.toMatch(/Mirage|15 vs 5|150/);
    expect(messages.Aya).toContain(
      'Aya uses Mirage on Ben: 15 vs 5, hit. It takes hold, and ends after round 3.',
    );
  });

  test.each([
    ['misses', { orders: { Aya: 'Mirage on Ben' }, dice: { 'Aya/1': MISSES } }],
    ['crits', { orders: { Aya: 'Mirage on Ben' }, dice: { 'Aya/1': CRITS } }],
    ['has another target', { orders: { Aya: 'Mirage on Chie' }, dice: { 'Aya/1': HITS } }],
    [
      'fizzles',
      {
        orders: { Aya: 'Mirage on Ben' },
        rulings: [{ kind: 'outcome', action: '@Aya/1', outcome: 'fizzled' }],
      },
    ],
  ])('reads the same when the genjutsu %s', (_, other) => {
    const [first, second] = [round(cast('Mirage')), round(other)];
    expect([second.thread, second.messages.Ben]).toEqual([first.thread, first.messages.Ben]);
  });

  test('sees the HP that a genjutsu takes, with no cause named, and armor does not lessen it', () => {
    const { thread } = round(cast('Pinprick'), { fighters: fighters({ Ben: { equipped: ['Plate Vest'] } }) });
    expect(rowOf(thread, 'Ben')).toContain('HP 5000 − 60 = 4940');
    expect(thread).not.toContain('Pinprick');
  });

  test('sees a counter against the caster, but not the roll that earned it', () => {
    const { thread } = round({
      orders: { Aya: 'Mirage on Ben' },
      dice: { 'Aya/1': { attack: 7, defence: 20 } },
    });
    expect(thread).toContain('[38] Ben counters Aya: 100 damage.');
    expect(thread).not.toContain(' vs ');
  });

  test('is not told of a status that comes with a genjutsu, nor is its victim', () => {
    const jab = unaware({ orders: { Ben: 'Power Punch on Aya' }, dice: { 'Ben/1': HITS } });
    const [, second] = battle([cast('Cold Dread'), jab]);
    expect(second!.working('@Ben/1')).toContain('Attack: 15 + 0 Taijutsu Accuracy − 2 Fear = 13');
    expect(second!.thread).toContain('15 vs 5, 75 damage.');
    expect(second!.thread + second!.messages.Ben).not.toContain('Fear');
  });

  test('sees a barrier that a genjutsu raises, but not its name', () => {
    const catalog = [
      genjutsu('Glass Wall', 'C', { rounds: undefined, effects: [{ barrier: 200, rounds: 2 }] }),
    ];
    const { thread } = round({ orders: { Aya: 'Glass Wall' } }, { catalog });
    expect(rowOf(thread, 'Aya')).toContain('(200 HP)');
    expect(thread).not.toContain('Glass Wall');
  });

  test('gets false dice when a secret penalty decides a roll, and the moderator is told so', () => {
    const jab = unaware({
      orders: { Ben: 'Power Punch on Aya' },
      dice: { 'Ben/1': { attack: 11, defence: 10 } },
    });
    const [, second] = battle([cast('Cold Dread'), jab]);
    const [, attack, defence] = /(\d+) vs (\d+), dodged/.exec(second!.thread)!;
    expect(Number(attack)).toBeLessThanOrEqual(Number(defence));
    expect(second!.working('@Ben/1').at(-1)).toBe(
      `The thread: Ben uses Power Punch on Aya: ${attack} vs ${defence}, dodged.`,
    );
  });
});

describe('sense slots', () => {
  const catalog = [
    genjutsu('Dim Sight', 'D', { sense: 'visual' }),
    genjutsu('Twin Sight', 'B', { sense: 'visual' }),
    genjutsu('Black Sun', 'A', { sense: 'visual' }),
  ];
  const afterMirage = (caster: string, jutsu: string, dice = HITS) => {
    const second = unaware({ orders: { [caster]: `${jutsu} on Ben` }, dice: { [`${caster}/1`]: dice } });
    return battle([cast('Mirage'), second], { catalog })[1]!;
  };

  test('different casters stack on different senses', () => {
    expect(heldBy(afterMirage('Dai', 'Cold Dread', CRITS), 'Ben')).toEqual(['Mirage', 'Cold Dread']);
  });

  test('in one sense, a higher rank overwrites, and the first caster is not told by what', () => {
    const played = afterMirage('Dai', 'Black Sun');
    expect(heldBy(played, 'Ben')).toEqual(['Black Sun']);
    expect(played.messages.Aya).toContain('Your Mirage on Ben is over.');
    expect(played.messages.Aya).not.toContain('Black Sun');
  });

  test.each(['Dim Sight', 'Twin Sight'])('in one sense, %s does not outrank the one in place', (jutsu) => {
    const played = afterMirage('Dai', jutsu);
    expect(heldBy(played, 'Ben')).toEqual(['Mirage']);
    expect(played.messages.Dai).toContain('It does not take hold.');
    expect(played.messages.Dai).not.toContain('Mirage');
  });

  test.each(['Dim Sight', 'Cold Dread'])("a caster's %s replaces their own at any rank or sense", (jutsu) => {
    expect(heldBy(afterMirage('Aya', jutsu), 'Ben')).toEqual([jutsu]);
  });

  test("a caster's own stays when the new one misses", () => {
    expect(heldBy(afterMirage('Aya', 'Black Sun', MISSES), 'Ben')).toEqual(['Mirage']);
  });

  test('five casters can fill all five senses', () => {
    const senses = ['visual', 'touch', 'audial', 'mental', 'emotional'];
    const casters = senses.map((sense) => ({ name: `Adept ${sense}`, team: 'Leaf', rank: 'X' }));
    const played = round(
      {
        orders: Object.fromEntries(
          senses.map((sense) => [
            `Adept ${sense}`,
            { actions: [{ do: 'use', entry: `Art ${sense}`, target: '@Ben' }] },
          ]),
        ),
        dice: Object.fromEntries(casters.map(({ name }) => [`${name}/1`, CRITS])),
      },
      {
        fighters: [...fighters(), ...casters],
        catalog: senses.map((sense) => genjutsu(`Art ${sense}`, 'C', { sense })),
      },
    );
    expect(
      bodyOf(played, 'Ben')
        .genjutsu.map(({ sense }) => sense)
        .sort(),
    ).toEqual(senses.sort());
  });
});

describe('reaching the victim', () => {
  test.each([
    ['a visual genjutsu fails on the blind', 'Mirage', { Ben: under('Blind') }, []],
    ['a blind caster makes no eye contact', 'Mirage', { Aya: under('Blind') }, []],
    ['an obstruction blocks eye contact', 'Mirage', {}, [{ kind: 'obstruct', action: '@Aya/1' }]],
    ['a sound genjutsu fails on the deaf', 'Ringing Bell', { Ben: under('Deaf') }, []],
  ])('%s, is still paid for, and is announced as ever', (_, jutsu, changes, rulings) => {
    const played = round({ orders: { Aya: `${jutsu} on Ben` }, rulings }, { fighters: fighters(changes) });
    expect(heldBy(played, 'Ben')).toEqual([]);
    expect(bodyOf(played, 'Aya').cp).toBeLessThan(3000);
    expect(played.messages.Aya).toContain('it fails.');
    expect(played.thread).toContain('Aya has used a Genjutsu.');
    expect(played.thread).not.toMatch(/fails|Ruling/);
  });

  test('a sound genjutsu works on the blind', () => {
    expect(
      heldBy(round(cast('Ringing Bell'), { fighters: fighters({ Ben: under('Blind') }) }), 'Ben'),
    ).toEqual(['Ringing Bell']);
  });

  test('a puppet has no mind to deceive', () => {
    const played = round(
      { orders: { Aya: 'Pinprick on Heron' } },
      { fighters: fighters({ Ben: { equipped: ['Heron'] } }) },
    );
    expect(bodyOf(played, 'Ben/Heron').hp).toBe(600);
  });

  test('a genjutsu needs handseals', () => {
    const played = round(
      { orders: { Aya: 'Mirage on Ben' } },
      { fighters: fighters({ Aya: { equipped: ['Spear'] } }) },
    );
    expect(played.messages.Aya).toContain('Mirage fizzles: handseals with Spear in hand');
    expect(lineWith(played.thread, '[38]')).toBe('[38] Aya has used a Genjutsu.');
  });

  const touch = (dice: Record<string, number>) =>
    round({ orders: { Aya: 'Nettle Touch on Ben' }, dice: { 'Aya/1': dice } });

  test('a touch genjutsu needs a taijutsu hit and then the genjutsu roll, and costs only chakra', () => {
    const played = touch({ ...HITS, effect: 11, resist: 10 });
    expect(played.working('@Aya/1').join('\n')).toMatch(
      /Taijutsu Accuracy[^]*Taijutsu Dodge[^]*Genjutsu Difficulty[^]*Genjutsu Save/,
    );
    expect(heldBy(played, 'Ben')).toEqual(['Nettle Touch']);
    expect([bodyOf(played, 'Aya').cp, bodyOf(played, 'Aya').sp, bodyOf(played, 'Ben').hp]).toEqual([
      2900, 70, 5000,
    ]);
  });

  test('a touch that is dodged or resisted does not take', () => {
    expect(heldBy(touch(MISSES), 'Ben')).toEqual([]);
    expect(heldBy(touch({ ...HITS, effect: 10, resist: 10 }), 'Ben')).toEqual([]);
  });

  test.each(['Mirage', 'Nettle Touch'])(
    'a crit with %s costs nothing and lasts two rounds longer',
    (jutsu) => {
      const played = round({ orders: { Aya: `${jutsu} on Ben` }, dice: { 'Aya/1': CRITS } });
      expect(bodyOf(played, 'Aya').cp).toBe(3000);
      expect(bodyOf(played, 'Ben').genjutsu[0]!.until).toBe(5);
    },
  );

  test('a crit burns no chakra, however little is left', () => {
    const played = round(
      { orders: { Aya: 'Mirage on Ben' }, dice: { 'Aya/1': CRITS } },
      { fighters: fighters({ Aya: { start: { cp: 1 } } }) },
    );
    expect([bodyOf(played, 'Aya').hp, bodyOf(played, 'Aya').cp]).toEqual([5000, 1]);
  });

  test('no conditional sees a genjutsu coming', () => {
    const orders = { Aya: 'Mirage on Ben', Ben: 'If targeted by any attack, use Bodyswitch' };
    expect(heldBy(round({ orders, dice: { 'Aya/1': HITS } }), 'Ben')).toEqual(['Mirage']);
  });
});

describe('awareness and Cancel', () => {
  const later = (awareness: Record<string, number>, Ben?: string) =>
    battle([cast('Mirage'), { orders: Ben ? { Ben } : {}, dice: { 'Ben/awareness': awareness } }])[1]!;

  test('only the victim learns that they are aware, and not of what', () => {
    const [aware, not] = [later(NOTICED), later(UNNOTICED)];
    expect(aware.messages.Ben).toContain('You are aware that you are under a genjutsu.');
    expect(aware.messages.Ben).not.toMatch(/Mirage|Aya/);
    expect({ ...aware.messages, Ben: aware.thread }).toEqual({ ...not.messages, Ben: not.thread });
  });

  test('a tie goes to the victim', () => {
    expect(bodyOf(later({ caster: 9, victim: 9 }), 'Ben').genjutsu[0]!.aware).toBe(true);
  });

  test('awareness lasts without another roll, and does not end the genjutsu', () => {
    const [, second, third] = battle([cast('Mirage'), { dice: { 'Ben/awareness': NOTICED } }, {}]);
    expect(heldBy(second!, 'Ben')).toEqual(['Mirage']);
    expect(third!.rolls).toEqual([]);
    expect(third!.messages.Ben).toContain('The genjutsu that you were aware of is over.');
  });

  test('Cancel removes a genjutsu only once its victim is aware, and the thread cannot tell which', () => {
    const [aware, not] = [later(NOTICED, 'Cancel'), later(UNNOTICED, 'Cancel')];
    expect([heldBy(aware, 'Ben'), heldBy(not, 'Ben')]).toEqual([[], ['Mirage']]);
    expect(aware.thread).toContain('Ben uses Cancel.');
    expect(aware.thread).toBe(not.thread);
  });

  test('as a conditional, Cancel is instant', () => {
    const played = later(NOTICED, 'If aware of a genjutsu, use Cancel');
    expect(played.thread).toContain('[Start] Ben uses Cancel.');
    expect(heldBy(played, 'Ben')).toEqual([]);
  });

  test('an unaware victim is told what a player under no genjutsu is told', () => {
    const orders = { Ben: 'If aware of a genjutsu, use Cancel' };
    const free = battle([{ ...cast('Mirage'), dice: { 'Aya/1': MISSES } }, { orders }])[1]!;
    expect(later(UNNOTICED, orders.Ben).messages.Ben).toBe(free.messages.Ben);
  });

  test("the caster's knockout ends it, with the statuses that came with it", () => {
    const blow = unaware({ orders: { Chie: 'Mystic Fireball on Aya' }, dice: { 'Chie/1': HITS } });
    const [first, second] = battle([cast('Endless Corridor'), blow], {
      fighters: fighters({ Aya: { start: { hp: 100 } } }),
    });
    expect(bodyOf(first!, 'Ben').statuses).toHaveLength(1);
    expect([heldBy(second!, 'Ben'), bodyOf(second!, 'Ben').statuses]).toEqual([[], []]);
  });
});
