import { expect, test } from 'vitest';
import { crits, fight, hits, rounds, SPEAR, times } from '../fight.ts';

const shot = (place, effect = 15) => ({
  Mike: `Shin Kick on Joe (called shot: ${place})`,
  dice: { 'Mike/1': { attack: 15, defence: 5, effect, resist: 10 } },
});

test('a called shot deals its damage, and makes an effect roll at −4', () => {
  const [failed, won] = [14, 15].map((effect) => fight({}, shot('leg', effect)));
  expect([failed.hp('Joe'), failed.statuses('Joe'), won.statuses('Joe')]).toEqual([
    5_940,
    [],
    ['Disabled Leg'],
  ]);
});

test('on a crit it needs no roll', () => {
  expect(fight({}, { ...shot('arm'), dice: crits('Mike/1') }).statuses('Joe')).toEqual(['Disabled Arm']);
});

test('the weapon is dropped', () => {
  expect(fight({ Joe: SPEAR }, shot('weapon')).gear('Joe')).toEqual(['Spear (dropped)']);
});

test('the head delays the next action by 10', () => {
  expect(fight({}, { ...shot('head'), Joe: times(2, 'Rest') }).ticks('Joe')).toEqual([35, 60]);
});

test('a disabled arm gives −2 to hit, no second weapon and no two-handed seals', () => {
  const dice = { 'Joe/1': { attack: 12, defence: 10 }, 'Joe/2': { attack: 13, defence: 10 } };
  expect(
    fight({ Joe: { equipped: ['Spear', 'Kunai'] } }, shot('arm'), {
      Joe: times(2, 'Jab on Mike'),
      dice,
    }).damage('Joe'),
  ).toEqual([0, 216]);
  expect(fight({}, shot('arm'), { Joe: 'Mend' }).outcomes('Joe')).toEqual(['fizzled']);
});

test('a disabled leg gives −2 to dodge until it is healed', () => {
  const kick = { Mike: 'Shin Kick on Joe', dice: { 'Mike/1': { attack: 9, defence: 10 } } };
  const played = rounds({}, shot('leg'), kick, { Joe: 'Mend' }, kick);
  expect([played[1].outcomes('Mike'), played[3].outcomes('Mike')]).toEqual([['hit'], ['dodged']]);
});

test('only taijutsu and puppets can call a shot', () => {
  const Mike = { actions: [{ do: 'use', entry: 'Ember Flick', target: '@Joe', place: 'leg' }] };
  expect(fight({}, { Mike, dice: hits('Mike/1') }).warned).toEqual([
    "Mike's Ember Flick cannot be a called shot: only taijutsu and puppets can.",
  ]);
});

test('with the chapter off it is an ordinary attack', () => {
  const round = fight(
    { rules: { houseRules: { calledShots: { enabled: false } } } },
    { ...shot('leg'), dice: hits('Mike/1') },
  );
  expect([round.rolls.length, round.lines]).toEqual([
    2,
    ['[10] Mike uses Shin Kick on Joe: 15 vs 5, 60 damage.'],
  ]);
  expect(round.warned).toEqual([
    "Mike's Shin Kick cannot be a called shot: that house rule is switched off.",
  ]);
});
