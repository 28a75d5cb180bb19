import { expect, test } from 'vitest';
import { fight, hits, lands, rounds, times } from '../fight.ts';

const BAG = { bags: [{ bag: 'Belt Pouch', item: 'Bandages', count: 2 }], start: { hp: 1_000 } };
const AT_BAG = { Mike: 'Shin Kick on Joe (called shot: bag)', dice: lands('Mike/1') };

test('an item is used up', () => {
  const round = fight(
    { Joe: { carried: ['Bandages'], start: { hp: 1_000 } } },
    { Joe: times(2, 'Bandages') },
  );
  expect([round.outcomes('Joe'), round.hp('Joe'), round.gear('Joe')]).toEqual([
    ['done', 'fizzled'],
    1_200,
    [],
  ]);
});

test('a bag gives as many as it holds', () => {
  expect(fight({ Joe: BAG }, { Joe: times(3, 'Bandages') }).outcomes('Joe')).toEqual([
    'done',
    'done',
    'fizzled',
  ]);
});

test('a projectile never runs out, and is rolled as any taijutsu', () => {
  const round = fight(
    { Joe: { equipped: ['Shuriken'] } },
    { Joe: times(4, 'Jab on Mike'), dice: hits('Joe/1', 'Joe/2', 'Joe/3', 'Joe/4') },
  );
  expect([round.damage('Joe'), round.gear('Joe')]).toEqual([[96, 96, 96, 96], ['Shuriken']]);
});

test('an heirloom works while it is equipped', () => {
  const outcome = (place) =>
    fight(
      { Joe: { [place]: ['Family Charm'] } },
      { Mike: 'Pinprick on Joe', dice: { 'Mike/1': { attack: 11, defence: 10 } } },
    ).outcomes('Mike')[0];
  expect([outcome('equipped'), outcome('carried')]).toEqual(['dodged', 'hit']);
});

test('a dropped bag locks its contents and costs no action, until it is picked up', () => {
  const round = fight({ Joe: BAG }, { ...AT_BAG, Joe: ['Bandages', 'Pick Up Belt Pouch', 'Bandages'] });
  expect([round.outcomes('Joe'), round.ticks('Joe')]).toEqual([
    ['fizzled', 'done', 'done'],
    [15, 30, 45],
  ]);
});

test('a free conditional picks the bag up', () => {
  const round = fight({ Joe: BAG }, { ...AT_BAG, Joe: ['Bandages', 'If my bag is dropped, pick it up'] });
  expect([round.actions('Joe'), round.ticks('Joe')]).toEqual([
    ['Pick Up Belt Pouch', 'Bandages'],
    [25, 40],
  ]);
});

test('a concealed thing is left off the public list until it is used', () => {
  const [hidden, drawn] = rounds({ Joe: { concealed: ['Kunai'] } }, {}, { Joe: 'Equip Kunai' });
  expect(hidden.thread).not.toContain('Kunai');
  expect(hidden.messages.Joe).toContain('Kunai');
  expect(drawn.thread).toContain('Joe equips Kunai.');
});
