import { hash } from 'node:crypto';
import type { Battle } from '../../../engine/battle/battle.ts';
import type { Database } from '../database.ts';

/** A battle with each large part exchanged for something else: its hash on the way in, itself on the way out. */
type Parted = Omit<Battle, 'pins' | 'state' | 'lastOrders' | 'input'> & {
  pins: Record<keyof Battle['pins'], unknown>;
  state: unknown;
  lastOrders: unknown;
  input: Omit<Battle['input'], 'submissions'> & { submissions: Record<string, unknown> };
};

interface Piece {
  address: string;
  json: string;
  part: unknown;
}

function exchangeParts(battle: Parted, exchange: (part: unknown) => unknown): Parted {
  const { pins, state, lastOrders, input } = battle;
  const submissions = Object.entries(input.submissions).map(
    ([from, sent]) => [from, exchange(sent)] as const,
  );
  return {
    ...battle,
    pins: {
      rulebook: exchange(pins.rulebook),
      entries: exchange(pins.entries),
      fighters: exchange(pins.fighters),
    },
    state: exchange(state),
    lastOrders: exchange(lastOrders),
    input: { ...input, submissions: Object.fromEntries(submissions) },
  };
}

function pieceOf(part: unknown): Piece {
  const json = JSON.stringify(part);
  return { address: hash('sha256', json, 'base64url'), json, part };
}

/**
 * The pieces of the battle that was last read. An edit changes few of them, and the engine remembers what it works out
 * from a rulebook or a sheet for as long as that is the same object.
 */
let lastRead: readonly Piece[] = [];

/** Stores the large parts and returns the small remainder. Equal battles give equal text. */
export function packBattle(db: Database, battleId: string, battle: Battle): string {
  const insert = db.prepare('INSERT OR IGNORE INTO pieces (battle_id, hash, json) VALUES (?, ?, ?)');
  const packed = exchangeParts(battle, (part) => {
    const { address, json } = lastRead.find((piece) => piece.part === part) ?? pieceOf(part);
    insert.run(battleId, address, json);
    return address;
  });
  return JSON.stringify(packed);
}

export function unpackBattle(db: Database, battleId: string, packed: string): Battle {
  const select = db
    .prepare<[string, unknown], string>('SELECT json FROM pieces WHERE battle_id = ? AND hash = ?')
    .pluck();
  const read: Piece[] = [];
  const battle = exchangeParts(JSON.parse(packed) as Parted, (stored) => {
    const address = String(stored);
    const json = select.get(battleId, address);
    if (json === undefined) throw new Error(`Battle ${battleId} lacks its piece ${address}.`);
    const piece = lastRead.find((known) => known.json === json);
    const part: unknown = piece ? piece.part : JSON.parse(json);
    read.push({ address, json, part });
    return part;
  });
  lastRead = read;
  return battle as Battle;
}
