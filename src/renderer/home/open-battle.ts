import { api, unwrap, type BattleView } from '../api.ts';
import { navigate } from '../app/route.ts';
import { trackSave } from '../app/saving.ts';
import { setCurrentForum } from '../forums/current-forum.ts';
import { chooseFile } from '../ui/index.ts';

export async function goToBattle(starting: Promise<BattleView>): Promise<void> {
  const { id, forum } = await trackSave(starting);
  setCurrentForum(forum);
  navigate('battles', id);
}

export function openSample(system?: string): Promise<void> {
  return goToBattle(unwrap(api.battles.sample.$post({ json: { system } })));
}

export async function openBattleFile(): Promise<void> {
  const file = await chooseFile('.json,.jsonc,.hantei-battle');
  if (!file) return;
  const json = { fileName: file.name, text: await file.text() };
  await goToBattle(unwrap(api.battles.file.$post({ json })));
}
