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

/** Stores the large parts and returns the small remainder. Equal battles give equal text. */
export function packBattle(db: Database, battleId: string, battle: Battle): string {
  const insert = db.prepare('INSERT OR IGNORE INTO pieces (battle_id, hash, json) VALUES (?, ?, ?)');
  const packed = exchangeParts(battle, (part) => {
    const json = JSON.stringify(part);
    const address = hash('sha256', json, 'base64url');
    insert.run(battleId, address, json);
    return address;
  });
  return JSON.stringify(packed);
}

export function unpackBattle(db: Database, battleId: string, packed: string): Battle {
  const select = db.prepare<[string, unknown], string>(
    'SELECT json FROM pieces WHERE battle_id = ? AND hash = ?',
  );
  select.pluck();
  return exchangeParts(JSON.parse(packed) as Parted, (address) => {
    const json = select.get(battleId, address);
    if (json === undefined) throw new Error(`Battle ${battleId} lacks its piece ${String(address)}.`);
    return JSON.parse(json);
  }) as Battle;
}
