import { api, unwrap, type BattleView } from '../api.ts';
import { navigate } from '../app/route.ts';
import { readText } from '../exchange/read-file.ts';
import { setCurrentForum } from '../forums/current-forum.ts';
import { inBackground } from '../jobs/BackgroundJobs.tsx';
import { isCancelled } from '../ui/index.ts';

export async function goToBattle(starting: Promise<BattleView>): Promise<void> {
  const { id, forum } = await starting;
  setCurrentForum(forum);
  navigate('battles', id);
}

export function openSample(system?: string): Promise<void> {
  return goToBattle(unwrap(api.battles.sample.$post({ json: { system } })));
}

/** A battle script, or a battle that another moderator has handed over. */
export async function openBattleFile(file: File | null): Promise<void> {
  if (!file) return;
  const json = { fileName: file.name, text: await readText(file) };
  try {
    await goToBattle(
      inBackground(`Opening ${file.name}`, (named) => api.battles.file.$post({ json }, named)),
    );
  } catch (error) {
    if (!isCancelled(error)) throw error;
  }
}
