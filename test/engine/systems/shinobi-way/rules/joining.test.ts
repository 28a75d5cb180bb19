import { expect, test } from 'vitest';
import { fight, hits, rounds, times } from '../fight.ts';

const LATE = { joins: 'when-called' };
const answer = (who, more = {}) => ({
  kind: 'answer-call',
  who: `@${who}`,
  call: '@Joe/1 in round 1',
  eligible: true,
  ...more,
});
const refusals = (round) => round.warnings.map(({ text }) => text);
const HEADSET = { Joe: { equipped: ['Headset'] }, Aya: LATE };
const CALL = { Joe: 'Headset Call to the village' };

test('an outsider stays out until called, and the thread does not know of them', () => {
  const round = fight({ Aya: LATE }, {}, {}, {}, {});
  expect(round.out('Aya')).toBe('Not called');
  expect(round.thread).not.toContain('Aya');
});

test('called in round 1, they first act in round 4', () => {
  const played = rounds(HEADSET, { ...CALL, rulings: [answer('Aya')] }, {}, {}, { Aya: 'Rest' });
  expect(played.map((round) => round.out('Aya'))).toEqual([...times(3, 'Joins in round 4'), null]);
  expect(played[3].actions('Aya')).toEqual(['Rest']);
});

test('the wait runs from the call, not the answer', () => {
  expect(fight(HEADSET, CALL, {}, { rulings: [answer('Aya')] }).out('Aya')).toBe('Joins in round 4');
});

test('a headset must be equipped, and is not used up', () => {
  expect(fight({ Joe: { carried: ['Headset'] } }, CALL).outcomes('Joe')).toEqual(['fizzled']);
  expect(fight(HEADSET, { Joe: times(2, CALL.Joe) }).state.calls).toHaveLength(2);
});

test('a headset call admits the first to answer', () => {
  const round = fight({ ...HEADSET, Rin: LATE }, { ...CALL, rulings: [answer('Aya'), answer('Rin')] });
  expect(refusals(round)).toEqual(['Rin does not join: that call has no place left.']);
});

test('a flare is used once and admits three, enemies too', () => {
  const cast = { Joe: { carried: ['Signal Flare'] }, Aya: LATE, Rin: LATE, Kaz: LATE };
  const round = fight(cast, {
    Joe: times(2, 'Signal Flare'),
    rulings: ['Aya', 'Rin', 'Kaz'].map((who) => answer(who)),
  });
  expect([round.outcomes('Joe'), round.state.calls]).toEqual([['done', 'fizzled'], []]);
  expect(['Aya', 'Rin', 'Kaz'].map(round.out)).toEqual(times(3, 'Joins in round 4'));
});

test("whether someone is within reach is the moderator's tick box", () => {
  const round = fight(HEADSET, { ...CALL, rulings: [answer('Aya', { eligible: false })] });
  expect([round.out('Aya'), refusals(round)]).toEqual([
    'Not called',
    ['Aya does not join: they are not ticked as eligible.'],
  ]);
});

test('someone in another area of the same topic needs no call, and acts from round 2', () => {
  const [first, second] = rounds(
    { Aya: { joins: 'nearby' } },
    { Aya: { actions: [{ do: 'rest' }] } },
    { Aya: 'Rest' },
  );
  expect([first.actions('Aya'), second.actions('Aya')]).toEqual([[], ['Rest']]);
  expect(first.warned).toEqual(['Aya is not in the battle this round, so their actions are dropped.']);
});

test('someone on their way does not keep a side in the battle', () => {
  const round = fight(
    { Joe: { start: { hp: 1 } }, Aya: { joins: 'nearby' } },
    { Mike: 'Shin Kick on Joe', dice: hits('Mike/1') },
  );
  expect(round.verdict?.winner).toBe('Sand');
});
