import type { Meaning, Reading } from '../../../core/reading.ts';
import type { Message, Situation } from '../../../core/system.ts';
import type { Clause, Target } from '../../../intake/grammar.ts';
import { ask, askTarget, contradiction, understood } from '../../../intake/meanings.ts';
import { readMessage } from '../../../intake/read-message.ts';
import { fighterTargets } from '../../../intake/targets.ts';
import { isHostile, targetOf, type Entry, type Usable, type Weapon } from '../entry.ts';
import { actionId, MOST_ORDERS, trainingId, type Order, type Orders } from '../orders.ts';
import type { Classic } from '../shapes.ts';
import { stillIn } from '../state.ts';
import { COMMANDS, FILLER, PHRASES, SLOT_WORDS, UNITS, type Key } from './vocabulary.ts';
import { writeOrder, writeTraining } from './write-orders.ts';

type OrderClause = Clause<Entry, Key>;

/** One message as it is read. */
interface Desk {
  message: Message<Classic>;
  situation: Situation<Classic>;
  orders: Orders;
  /** The enemies who are still in the battle. */
  enemies: Target[];
  /** The weapons and jutsu on the sender's sheet. */
  own: Entry[];
}

const WEAPON_VERBS: readonly Key[] = ['attack', 'melee', 'cut', 'ranged'];
const UNCLEAR =
  'I cannot tell which words go with which order. Could you put each order on a line of its own?';

const figureOf = ({ figures }: OrderClause, unit: Key): number | undefined =>
  figures.find((figure) => figure.unit === unit)?.value;

function add(
  desk: Desk,
  clause: OrderClause,
  added: readonly Order[],
  meaning: string,
  warnings: string[] = [],
): Meaning {
  const { actions } = desk.orders;
  if (actions.length + added.length > MOST_ORDERS)
    return ask(clause, `a combat turn takes at most ${MOST_ORDERS} orders.`);
  const about = added.map((order) => actionId(desk.message.from, actions.push({ ...order }) - 1));
  return understood(meaning, about, warnings);
}

function repeat(
  desk: Desk,
  clause: OrderClause,
  order: Order,
  times: number,
  warnings: string[] = [],
): Meaning {
  const roll = figureOf(clause, 'roll');
  const meaning = [
    writeOrder(order, desk.situation),
    times > 1 ? ` ×${times}` : '',
    roll === undefined ? '' : `. The roll of ${roll} counts only once it is typed in with the dice`,
  ].join('');
  return add(desk, clause, Array<Order>(times).fill(order), meaning, warnings);
}

function readTraining(desk: Desk, clause: OrderClause, entry: Usable): Meaning {
  const stages = entry.kind === 'jutsu' ? (entry.training ?? []) : [];
  if (stages.length === 0) return ask(clause, `${entry.name} has no training stages.`);
  const roman = clause.keys.find((key) => key.startsWith('stage '))?.slice('stage '.length);
  const stage = figureOf(clause, 'stage') ?? (roman ? Number(roman) : stages.length === 1 ? 1 : 0);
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

/** "Stab Bose, then Fireball" can arrive as one clause, and the stab must not vanish into the fireball. */
function holdsTwoOrders({ terms, keys, targets }: OrderClause, entry: Usable): boolean {
  const [verb, target, named] = [
    terms.findIndex((term) => term.kind === 'phrase' && WEAPON_VERBS.includes(term.key)),
    terms.findIndex((term) => term.kind === 'target'),
    terms.findIndex((term) => term.kind === 'entry'),
  ];
  const close = keys.includes('melee') || keys.includes('cut');
  return (
    (targets.length > 1 && targetOf(entry) !== 'all enemies') ||
    (verb >= 0 && verb < target && target < named && terms[named]?.link !== 'with') ||
    (close && keys.includes('ranged')) ||
    (entry.kind !== 'weapon' && (close || keys.includes('dual')))
  );
}

function gripOf({ keys }: OrderClause, weapon: Weapon): Pick<Order, 'way' | 'dual'> {
  const close = keys.includes('melee') || keys.includes('cut');
  // A punch is thrown, too.
  const way = close ? 'melee' : keys.includes('ranged') && !weapon.unarmed ? 'ranged' : undefined;
  return {
    ...(way && way !== weapon.reach ? { way } : {}),
    ...(keys.includes('dual') ? { dual: true } : {}),
  };
}

function readUse(desk: Desk, clause: OrderClause, entry: Usable): Meaning {
  const { keys, targets, times, slots } = clause;
  const aims = targetOf(entry);
  if (holdsTwoOrders(clause, entry)) return ask(clause, UNCLEAR);
  if (keys.includes('everyone') && aims !== 'all enemies')
    return ask(clause, `${entry.name} takes one target. Who is it?`);
  if (aims === 'self' && targets.some(({ side }) => side !== 'self')) {
    return ask(clause, `${entry.name} works only on its user.`, [entry.name]);
  }
  const [only, ...others] = desk.enemies;
  const chosen = targets[0] ?? (isHostile(entry) && others.length === 0 ? only : undefined);
  if (aims === 'enemy' && !chosen) return askTarget(clause, desk.enemies);

  const order: Order = {
    use: entry.name,
    ...(chosen && (aims === 'enemy' || aims === 'ally') ? { target: chosen.id } : {}),
    ...(entry.kind === 'weapon' ? gripOf(clause, entry) : {}),
  };
  const turns = entry.kind === 'weapon' ? 1 : entry.turns;
  const blunt = entry.kind === 'weapon' && keys.includes('cut') && !entry.cuts;
  const warnings = [
    ...contradiction(entry.name, 'CP cost', figureOf(clause, 'cp'), entry.kind === 'jutsu' ? entry.cost : 0),
    ...contradiction(entry.name, 'attack turns', figureOf(clause, 'turns'), turns),
    ...(blunt ? [`${entry.name} cannot cut, so this counts as a plain melee attack.`] : []),
  ];
  // "3–5: Grand Fireball" names the attack turns of one casting.
  const spansSlots = times === slots.length && times % turns === 0;
  return repeat(desk, clause, order, spansSlots ? times / turns : times, warnings);
}

/** "Stab Bose" is plain enough from a fighter who carries one weapon that can. */
function readBareAttack(desk: Desk, clause: OrderClause): Meaning | null {
  const isOrder = clause.targets.length > 0 || clause.slots.length > 0 || clause.terms.length === 1;
  if (!isOrder || !clause.keys.some((key) => WEAPON_VERBS.includes(key))) return null;
  const way = clause.keys.includes('ranged') ? 'ranged' : clause.keys.includes('attack') ? null : 'melee';
  const fitting = desk.own.filter(
    (entry): entry is Weapon =>
      entry.kind === 'weapon' && (way === null || entry.reach === 'both' || entry.reach === way),
  );
  const [only, ...others] = fitting;
  if (only && others.length === 0) return readUse(desk, clause, only);
  return ask(
    clause,
    'with which weapon?',
    fitting.map(({ name }) => `${clause.text} with ${name}`),
  );
}

function readCommand(desk: Desk, clause: OrderClause, key: keyof typeof COMMANDS): Meaning {
  const { previous } = desk.message;
  if (key === 'seals') return understood("Handseals, which count as part of their jutsu's attack turns");

  if (clause.keys.length > 1 || clause.targets.length > 0 || clause.figures.length > 0)
    return ask(clause, UNCLEAR);
  if (key === 'wait') return repeat(desk, clause, { use: null }, clause.times);
  if (!previous?.actions.length) return ask(clause, 'there are no earlier orders to repeat.');
  const meaning = previous.actions.map((order) => writeOrder(order, desk.situation)).join('; ');
  return add(desk, clause, previous.actions, meaning);
}

function readClause(desk: Desk, clause: OrderClause): Meaning | null {
  const { keys, figures } = clause;
  const [entry, ...others] = new Set(clause.entries.filter((named) => named.kind !== 'status'));
  const command = keys.find((key) => key === 'wait' || key === 'same' || key === 'seals');
  if (others.length > 0 || (entry && command && command !== 'seals')) return ask(clause, UNCLEAR);
  if (keys.includes('continued')) {
    const last = desk.orders.actions.at(-1)?.use;
    const goesOn = last && (!entry || entry.name === last);
    return goesOn ? understood(`${last} goes on`) : ask(clause, 'I cannot tell what this continues.');
  }
  if (!entry && command) return readCommand(desk, clause, command);
  if (entry && (keys.includes('train') || figureOf(clause, 'stage') !== undefined))
    return readTraining(desk, clause, entry);
  const stray = figures.find(({ unit }) => unit === null || unit === '%');
  if (entry && stray) {
    return ask(clause, `what does ${stray.value} stand for? Write x2 for a repeat, or 45 CP for a cost.`);
  }
  return entry ? readUse(desk, clause, entry) : readBareAttack(desk, clause);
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
