import { setImmediate } from 'node:timers/promises';
import type { z } from 'zod';
import type { Battle } from '../../../engine/battle/battle.ts';
import { createBattle, type newBattleSchema } from '../../../engine/battle/create.ts';
import { playScript } from '../../../engine/battle/play-script.ts';
import { enterRound, openScript, type OpenedScript } from '../../../engine/battle/script.ts';
import type { SealedRound } from '../../../engine/battle/seal.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import type { PostStyle } from '../../../engine/post/style.ts';
import { systemById } from '../../../engine/systems/registry.ts';
import { freshSeed } from '../../fresh-seed.ts';
import { write, type Database } from '../database.ts';
import { createForum, defaultStyle, getForum, sampleForum, type Forum, type NewForum } from '../forums.ts';
import { listRulebooks } from '../library/rulebooks.ts';
import { shelfOf } from '../library/shelf.ts';
import { recordSeal } from './actions.ts';
import { appendStep, startHistory, type Head } from './history.ts';
import { logRoll } from './log.ts';

export interface NewBattle extends z.infer<typeof newBattleSchema> {
  forumId: string;
  /** The forum's first rulebook, unless given. */
  rulebookId?: string;
}

export function startBattle(db: Database, { forumId, rulebookId, ...details }: NewBattle): Head {
  return write(db, () => {
    const { system } = getForum(db, forumId);
    const chosen = listRulebooks(db, forumId).find(({ id }) => rulebookId === undefined || id === rulebookId);
    if (!chosen) throw new Refusal('That rulebook is no longer in this forum. Choose another.', 'not-found');
    const origin = { system, seed: freshSeed(), rulebook: chosen.rulebook, library: shelfOf(db, forumId) };
    return startHistory(db, forumId, chosen.id, createBattle(details, origin));
  });
}

function forumForScript(
  db: Database,
  { battle, library }: OpenedScript,
  more: Pick<NewForum, 'name' | 'isSample'>,
): Forum {
  return createForum(db, {
    ...more,
    system: battle.system,
    items: library.items,
    rulebook: battle.pins.rulebook,
  });
}

interface PlayedScript {
  sealed: SealedRound[];
  /** After the last sealed round. */
  after: Battle;
  /** The same with the last round's orders in. */
  open: Battle;
}

/** Plays every round but the last, letting other requests through between them. */
async function playAllButLast(
  { battle, library, rounds }: OpenedScript,
  style: PostStyle,
): Promise<PlayedScript> {
  const sealed: SealedRound[] = [];
  let after = battle;
  for (const round of rounds.slice(0, -1)) {
    const played = playScript({ battle: after, library, rounds: [round] }, style);
    sealed.push(...played.rounds);
    after = played.battle;
    if (played.verdict) return { sealed, after, open: after };
    await setImmediate();
  }
  const last = rounds.at(-1);
  return { sealed, after, open: last ? enterRound(after, last, library) : after };
}

function storePlayed(db: Database, forum: Forum, { sealed, after, open }: PlayedScript): Head {
  const rulebookId = listRulebooks(db, forum.id)[0]?.id ?? null;
  let head = startHistory(db, forum.id, rulebookId, sealed[0]?.battle ?? open);
  for (const [index, round] of sealed.entries()) {
    logRoll(db, head.id, round.battle);
    head = recordSeal(db, head, round, sealed[index + 1]?.battle ?? after);
  }
  if (sealed.length === 0 || open === after) return head;
  return appendStep(db, head, { ...head, label: "Enter the script's last round", battle: open });
}

/** The script gets a forum of its own, so that its entries and rules change nobody's library. */
export async function startFromScript(db: Database, json: unknown, forumName: string): Promise<Head> {
  const script = openScript(json, freshSeed());
  const played = await playAllButLast(script, defaultStyle(script.battle.system));
  return write(db, () => storePlayed(db, forumForScript(db, script, { name: forumName }), played));
}

export function startSample(db: Database, systemId: string): Head {
  const system = systemById(systemId);
  const script = openScript(system.sample, freshSeed());
  const [first] = script.rounds;
  const open = first ? enterRound(script.battle, first, script.library) : script.battle;
  return write(db, () => {
    const forum =
      sampleForum(db, system.id) ??
      forumForScript(db, script, { name: `Sample: ${system.name}`, isSample: true });
    return storePlayed(db, forum, { sealed: [], after: script.battle, open });
  });
}
