/** Joined in mid fight, so that the first turn shows hits to answer, a saved bank and a covered enemy. */
export const SAMPLE = {
  system: 'way-of-the-ninja-ap',
  title: 'Standoff at Heron Bridge',
  seed: 'heron bridge',
  firstRound: 5,
  fighters: [
    {
      ...{ name: 'Kaede', team: 'Leaf', level: 4, hp: 70, mhp: 50, cp: 110, initiative: 18 },
      ...{
        strength: 16,
        dexterity: 14,
        charisma: 12,
        confidence: 1,
        weaponSkill: 15,
        socialSkill: 5,
        jutsuSkill: 5,
      },
      ...{
        armor: 'Flak Jacket',
        weapons: ['Katana', 'Shuriken'],
        drawn: 'Katana',
        jutsu: ['Ember Volley', 'Wind Stride'],
      },
      start: {
        ap: 4,
        ranges: [{ to: 'Goro', range: 'medium' }],
        hits: [
          { from: 'Goro', with: 'Spear', total: 19 },
          { from: 'Sayo', with: 'Shuriken', total: 22 },
          { from: 'Sayo', with: 'Taunt', total: 17 },
        ],
      },
    },
    {
      ...{ name: 'Goro', team: 'Mist', level: 4, hp: 80, mhp: 40, cp: 80, initiative: 14 },
      ...{
        strength: 17,
        dexterity: 11,
        weaponSkill: 10,
        armor: 'Mesh Shirt',
        weapons: ['Spear', 'Kunai'],
        drawn: 'Spear',
        jutsu: ['Stone Darts'],
      },
      lasting: { constitutional: 10 },
      start: { hp: 52, ap: 1 },
    },
    {
      ...{ name: 'Ren', team: 'Leaf', level: 3, hp: 55, mhp: 60, cp: 150, initiative: 11 },
      ...{
        strength: 12,
        dexterity: 16,
        intelligence: 15,
        weaponSkill: 10,
        jutsuSkill: 10,
        weapons: ['Kunai'],
        jutsu: ['Gentle Fist', 'Mending Palm', 'Thunder Pillar'],
      },
      start: { cp: 125, ap: 3, ranges: [{ to: 'Kaede', range: 'medium' }] },
    },
    {
      ...{ name: 'Sayo', team: 'Mist', level: 3, hp: 50, mhp: 65, cp: 130, initiative: 7 },
      ...{
        dexterity: 15,
        intelligence: 14,
        charisma: 17,
        confidence: 2,
        weaponSkill: 5,
        socialSkill: 15,
        jutsuSkill: 10,
      },
      ...{ weapons: ['Shuriken'], jutsu: ['Waking Nightmare', 'Smothering Hush'] },
      start: { coveredBy: 'terrain' },
    },
  ],
  rounds: [{ orders: { Kaede: 'parry 1, then move to melee with Goro and attack him with my katana' } }],
};
