import { expect, test } from 'vitest';
import { readSheet } from '../../../src/engine/exchange/read-sheet.ts';
import { starterLibrary } from '../../../src/engine/exchange/starter-library.ts';
import { vetCharacter } from '../../../src/engine/library/vetting.ts';
import { systemById } from '../../../src/engine/systems/registry.ts';

function pasted(system: string, text: (named: (kind: string) => string) => string) {
  const library = starterLibrary(systemById(system));
  const named = (kind: string) => library.catalog.all().find((entry) => entry.kind === kind)!.name;
  const { sheet, lines } = readSheet(library.system, library, text(named));
  const marked = (verdict: string) =>
    lines.filter((line) => line.verdict === verdict).map((line) => line.text);
  return {
    sheet,
    lines,
    named,
    unread: marked('unread'),
    check: marked('check'),
    problems: vetCharacter(library, null, sheet).problems,
  };
}

test('a Shinobi Way sheet, with ornaments and short forms', () => {
  const { sheet, named, unread, problems } = pasted(
    'shinobi-way',
    (named) => `[center]━━━━━━━━[/center]
[b]Name:[/b] Aya Mori (森彩)
[u][i]Rank[/i][/u] :: B-Rank
[b]Age |[/b] 17
~Stats~
【HP】3 ✧ CP: 2 | SP.......1
[color=white]xxxx[/color]Tai Acc: 5, Nin Dodge +4
[[b]Gen DC[/b]] 6
Effect
Save: 2
[spoiler="Jutsu"]
[list][*]${named('jutsu')} - E Rank
[*]Moon Hammer[/list][/spoiler]
Equipment: ${named('weapon')}, ${named('armor')}`,
  );
  expect(sheet).toEqual({
    name: 'Aya Mori',
    rank: 'B',
    points: {
      hp: 3,
      cp: 2,
      sp: 1,
      taijutsuAccuracy: 5,
      ninjutsuDodge: 4,
      genjutsuDifficulty: 6,
      effectSave: 2,
    },
    jutsu: [named('jutsu')],
    equipped: [named('weapon'), named('armor')],
  });
  expect(unread).toEqual(['Age | 17', 'Moon Hammer']);
  expect(problems).toEqual([]);
});

test('a pool is turned into the points that buy it', () => {
  expect(pasted('shinobi-way', () => 'HP 2500').sheet).toEqual({ points: { hp: 3 } });
  expect(pasted('shinobi-way', () => 'HP: 2500/2500').sheet).toEqual({ points: { hp: 3 } });
  expect(pasted('shinobi-way', () => 'HP: 2501').lines).toMatchObject([
    { verdict: 'unread', reading: 'No whole number of points buys 2501 HP.' },
  ]);
});

test('a Fight Guide sheet', () => {
  const { sheet, named, check, problems } = pasted(
    'fight-guide',
    (named) =>
      `Ryu Sato\nRank: Chuunin\nHealth: 700 [840]\nChakra: 300/400\nPower: 12\nStamina: 10\nSpd: 9\nProwess - 7\nWeapons\n- ${named('weapon')}`,
  );
  expect(sheet).toEqual({
    name: 'Ryu Sato',
    rank: 'Chūnin',
    hp: 700,
    chakra: 400,
    stats: { force: 12, stamina: 10, speed: 9, prowess: 7 },
    inventory: [named('weapon')],
  });
  expect(check).toEqual(['Ryu Sato', 'Health: 700 [840]', 'Chakra: 300/400']);
  expect(problems).toEqual([]);
});

test('a Way of the Ninja AP sheet', () => {
  const { sheet, named, unread, problems } = pasted(
    'way-of-the-ninja-ap',
    (named) =>
      `Name: Kai\nLV. 12\nHP: 46/46 MHP: 30/30 CP: 52/52\nSTR 14, DEX 16, INT 9, CHA 11\nWeapon Skill: 4\nJutsu Skill: 2\nArmor: ${named('armor')}\nWeapons: ${named('weapon')}`,
  );
  const scores = { strength: 14, dexterity: 16, intelligence: 9, charisma: 11 };
  expect(sheet).toEqual({
    name: 'Kai',
    level: 12,
    hp: 46,
    mhp: 30,
    cp: 52,
    ...scores,
    weaponSkill: 4,
    jutsuSkill: 2,
    armor: named('armor'),
    weapons: [named('weapon')],
  });
  expect([...unread, ...problems]).toEqual([]);
});

test('a Way of the Ninja Classic sheet', () => {
  const { sheet, named, unread, problems } = pasted(
    'way-of-the-ninja-classic',
    (named) =>
      `Name: Rin\n---Level: 3\nChakra: 14\nChakra Points: 90\nWis: 12\nBAB: +6/+1\nAffinity: Fire, Wind\n~Skills~\nNinjutsu: 5 ranks\nWeapon: 2\nChakra Control: 3\nWeapon: ${named('weapon')}`,
  );
  expect(sheet).toEqual({
    name: 'Rin',
    level: 3,
    cp: 90,
    scores: { chakra: 14, wisdom: 12 },
    baseAttack: [6, 1],
    affinities: ['Fire', 'Wind'],
    skills: { ninjutsu: 5, weapon: 2, chakraControl: 3 },
    weapons: [named('weapon')],
  });
  expect([...unread, ...problems]).toEqual([]);
});

test('a label that could mean several things, or is given twice, is marked and fills nothing', () => {
  const { sheet, unread } = pasted('shinobi-way', () => 'Rank: B\nAcc: 5\nRank: C');
  expect(sheet).toEqual({ rank: 'B' });
  expect(unread).toEqual(['Acc: 5', 'Rank: C']);
});

test('more than 100 KB is refused', () => {
  expect(() => pasted('shinobi-way', () => 'x'.repeat(100_001))).toThrow('100 KB');
});
