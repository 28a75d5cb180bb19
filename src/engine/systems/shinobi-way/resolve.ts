import type { Dice } from '../../core/dice.ts';
import { THREAD } from '../../core/audience.ts';
import { compareText } from '../../core/names.ts';
import type { Round, Step } from '../../core/system.ts';
import { actionName, bodyName } from './round/actions.ts';
import { createField, isFighter, stateOf, type Field } from './round/field.ts';
import { targetNames } from './round/lanes.ts';
import { outlookOf } from './round/outlook.ts';
import { runRound } from './round/run.ts';
import type { ShinobiWay } from './shapes.ts';
import { tellEveryone } from './telling/accounts.ts';

function recordOf(field: Field): Step['record'] {
  const actions = field.slots.flatMap((slot) => {
    const { result, timing, origin } = slot;
    if (!result || !timing || origin === 'phantom') return [];
    const targets = targetNames(field, slot);
    const row = {
      tick: timing.tick,
      actor: bodyName(field, slot.actor),
      action: actionName(field, slot.action),
      target: targets[0],
    };
    return [
      {
        ...row,
        ...(targets.length > 1 ? { targets } : {}),
        outcome: result.outcome,
        damage: result.damage ?? 0,
      },
    ];
  });
  const fighters = field.combatants.filter(isFighter).map(({ profile, body }): [string, object] => {
    const { hp, cp, sp, presence } = body;
    return [profile.name, { hp: Math.max(0, hp), cp, sp, out: presence === 'in' ? null : presence }];
  });
  return {
    actions: actions.sort((a, b) => a.tick - b.tick || compareText(a.actor, b.actor)),
    fighters: Object.fromEntries(fighters),
  };
}

export function resolve(round: Round<ShinobiWay>, dice: Dice): Step<ShinobiWay> {
  const field = createField(round, dice);
  runRound(field);
  const { truth, believed, misbeliefs, falsified } = tellEveryone(field);
  return {
    ...outlookOf(field, (believed[THREAD] ?? truth).events, falsified),
    ...{ truth, believed, questions: field.questions },
    state: stateOf(field, misbeliefs),
    record: recordOf(field),
  };
}
