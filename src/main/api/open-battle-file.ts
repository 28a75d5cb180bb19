import { Refusal } from '../../engine/core/refusal.ts';
import { nameSchema } from '../../engine/core/schema.ts';
import { stage } from '../../engine/core/slices.ts';
import { isPack } from '../../engine/exchange/pack.ts';
import { jsonOfFile } from '../reading/text.ts';
import { importBattle, isBattleFile, unpackBattleFile } from '../store/battles/battle-file.ts';
import { playAllButLast, startFromScript } from '../store/battles/start.ts';
import { battleView, type BattleView } from '../store/battles/view.ts';
import type { Job } from './jobs.ts';

/** A battle that was handed over, or a battle script. */
export async function openBattleFile(
  job: Job,
  { fileName, text }: { fileName: string; text: string },
): Promise<BattleView> {
  const json = jsonOfFile(text, fileName);
  if (isPack(json)) throw new Refusal(`${fileName} is a pack, not a battle. Import it on the Catalog page.`);
  if (isBattleFile(json)) {
    const contents = await unpackBattleFile(json, fileName);
    return job.write(function* (db) {
      return battleView(db, yield* importBattle(db, contents, fileName));
    });
  }
  const forumName = nameSchema.catch('Battle script').parse(`Script: ${fileName}`);
  const played = await job.run(stage(0, 0.8, playAllButLast(json)));
  return job.write(function* (db) {
    return battleView(db, yield* stage(0.8, 1, startFromScript(db, played, forumName)));
  });
}
