import type { z } from 'zod';
import { createBattle, type newBattleSchema } from '../../../engine/battle/create.ts';
import { playScript } from '../../../engine/battle/play-script.ts';
import { enterRound, openScript, type OpenedScript } from '../../../engine/battle/script.ts';
import { Refusal } from '../../../engine/core/refusal.ts';
import { systemById } from '../../../engine/systems/registry.ts';
import { freshSeed } from '../../fresh-seed.ts';
import { write, type Database } from '../database.ts';
import { createForum, getForum, sampleForum, type Forum, type NewForum } from '../forums.ts';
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

/** Plays and seals every round but the last, which is left with its orders in. */
function startScript(db: Database, forum: Forum, script: OpenedScript): Head {
  const played = playScript({ ...script, rounds: script.rounds.slice(0, -1) }, forum.style);
  const last = played.verdict ? undefined : script.rounds.at(-1);
  const open = last ? enterRound(played.battle, last, script.library) : played.battle;
  const rulebookId = listRulebooks(db, forum.id)[0]?.id ?? null;
  let head = startHistory(db, forum.id, rulebookId, played.rounds[0]?.battle ?? open);
  for (const [index, sealed] of played.rounds.entries()) {
    logRoll(db, head.id, sealed.battle);
    head = recordSeal(db, head, sealed, played.rounds[index + 1]?.battle ?? played.battle);
  }
  if (played.rounds.length === 0 || !last) return head;
  return appendStep(db, head, {
    label: "Enter the script's last round",
    battle: open,
    tip: head.tip,
    reopenedFrom: null,
  });
}

/** The script gets a forum of its own, so that its entries and rules change nobody's library. */
export function startFromScript(db: Database, json: unknown, forumName: string): Head {
  const script = openScript(json, freshSeed());
  return write(db, () => startScript(db, forumForScript(db, script, { name: forumName }), script));
}

export function startSample(db: Database, systemId: string): Head {
  const system = systemById(systemId);
  const script = openScript(system.sample, freshSeed());
  return write(db, () => {
    const forum =
      sampleForum(db, system.id) ??
      forumForScript(db, script, { name: `Sample: ${system.name}`, isSample: true });
    return startScript(db, forum, { ...script, rounds: script.rounds.slice(0, 1) });
  });
}
