import type { Meaning, Reading } from '../../../core/reading.ts';
import type { Message, Situation } from '../../../core/system.ts';
import { ask, understood } from '../../../intake/meanings.ts';
import { readMessage } from '../../../intake/read-message.ts';
import { fighterTargets } from '../../../intake/targets.ts';
import type { Entry, Usable } from '../entry.ts';
import { MOST_ORDERS, trainingId, type Orders } from '../orders.ts';
import type { Classic } from '../shapes.ts';
import { stillIn } from '../state.ts';
import {
  add,
  figureOf,
  repeat,
  speltOut,
  UNCLEAR,
  WEAPON_VERBS,
  type Desk,
  type OrderClause,
} from './desk.ts';
import { readBareAttack, readCounted } from './read-use.ts';
import { COMMANDS, FILLER, PHRASES, SLOT_WORDS, UNITS, type Key } from './vocabulary.ts';
import { writeOrder, writeTraining } from './write-orders.ts';

function readTraining(desk: Desk, clause: OrderClause, entry: Usable): Meaning {
  const stages = entry.kind === 'jutsu' ? (entry.training ?? []) : [];
  if (stages.length === 0) return ask(clause, `${entry.name} has no training stages.`);

  const stage = figureOf(clause, 'stage') ?? speltOut(clause, 'stage') ?? (stages.length === 1 ? 1 : 0);
  if (!stages[stage - 1]) {
    const choices = stages.map((_, at) => writeTraining({ jutsu: entry.name, stage: at + 1 }));
    return ask(clause, `which stage, from 1 to ${stages.length}?`, choices);
  }
  const { training } = desk.orders;
  if (training.length + clause.times > MOST_ORDERS)
    return ask(clause, `a combat turn takes at most ${MOST_ORDERS} checks.`);
  const check = { jutsu: entry.name, stage };
  const about = Array.from({ length: clause.times }, () =>
    trainingId(desk.message.from, training.push({ ...check }) - 1),
  );
  return understood(`${writeTraining(check)}${clause.times > 1 ? ` ×${clause.times}` : ''}`, about);
}

function readCommand(desk: Desk, clause: OrderClause, key: keyof typeof COMMANDS): Meaning {
  const { previous } = desk.message;
  if (key === 'leave') return ask(clause, 'leaving the battle takes a ruling from the moderator.');
  if (key === 'seals') return understood("Handseals, which count as part of their jutsu's attack turns");

  if (clause.keys.length > 1 || clause.targets.length > 0 || clause.figures.length > 0)
    return ask(clause, UNCLEAR);
  if (key === 'wait') return repeat(desk, clause, { use: null }, clause.times);
  if (!previous?.actions.length) return ask(clause, 'there are no earlier orders to repeat.');
  const meaning = previous.actions.map((order) => writeOrder(order, desk.situation)).join('; ');
  return add(desk, clause, previous.actions, meaning);
}

function readClause(desk: Desk, clause: OrderClause): Meaning | null {
  const { keys } = clause;
  const [entry, ...others] = new Set(clause.entries.filter((named) => named.kind !== 'status'));
  const command = keys.find((key) => key === 'wait' || key === 'same' || key === 'seals' || key === 'leave');
  if (keys.includes('if')) {
    return entry || command || keys.some((key) => WEAPON_VERBS.includes(key))
      ? ask(clause, 'these rules have no conditional orders. What should happen either way?')
      : null;
  }
  if (others.length > 0 || (entry && command && command !== 'seals')) return ask(clause, UNCLEAR);
  if (keys.includes('continued')) {
    const last = desk.orders.actions.at(-1)?.use;
    const goesOn = last && (!entry || entry.name === last);
    return goesOn ? understood(`${last} goes on`) : ask(clause, 'I cannot tell what this continues.');
  }
  if (!entry && command) return readCommand(desk, clause, command);
  if (entry && (keys.includes('train') || figureOf(clause, 'stage') !== undefined))
    return readTraining(desk, clause, entry);
  return entry ? readCounted(desk, clause, entry) : readBareAttack(desk, clause);
}

export function readOrders(message: Message<Classic>, situation: Situation<Classic>): Reading<Orders> {
  const { catalog, fighters } = situation;
  const sheet = fighters.find(({ id }) => id === message.from)?.sheet;
  const targets = fighterTargets(fighters, message.from);
  const present = new Set(stillIn(situation).map(({ id }) => id));
  const desk: Desk = {
    message,
    situation,
    orders: { actions: [], training: [] },
    lastSlot: undefined,
    enemies: targets.filter(({ id, side }) => side === 'enemy' && present.has(id)),
    own: [...(sheet?.weapons ?? []), ...(sheet?.jutsu ?? [])].flatMap((name) => catalog.find(name) ?? []),
  };
  const parts = readMessage<Entry, Key>(message, {
    catalog,
    role: (entry) => (entry.kind === 'status' ? null : 'order'),
    knows: (entry) => desk.own.includes(entry),
    targets,
    commands: COMMANDS,
    phrases: PHRASES,
    units: UNITS,
    slotWords: SLOT_WORDS,
    filler: FILLER,
    read: (clause) => readClause(desk, clause),
  });
  return { orders: desk.orders, parts };
}
