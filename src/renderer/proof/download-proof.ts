import { api, unwrap } from '../api.ts';
import { download, toast } from '../ui/index.ts';

/** The back end refuses until the battle is over. */
export async function downloadProof(battleId: string): Promise<void> {
  const { title, text } = await unwrap(api.proof.battles[':id'].$get({ param: { id: battleId } }));
  download(`${title} (dice proof).json`, text);
  toast('The proof is safe to share: it holds no sheet or orders.');
}
