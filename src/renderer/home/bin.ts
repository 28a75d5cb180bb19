import type { Binnable, Movable } from '../../main/store/bin.ts';
import { api, unwrap } from '../api.ts';
import { trackSave } from '../app/saving.ts';
import { libraryChanged } from '../library/library-state.ts';
import { reloadForums } from '../forums/current-forum.ts';
import { toast, toastError } from '../ui/index.ts';

async function andShow(change: Promise<null>): Promise<void> {
  await trackSave(change);
  await reloadForums();
  // Whatever is on the screen asks the back end again.
  libraryChanged();
}

export function putBack({ kind, id }: Binnable): Promise<void> {
  return andShow(unwrap(api.bin['put-back'].$post({ json: { kind, id } })));
}

export function deleteForGood({ kind, id }: Binnable): Promise<void> {
  return andShow(unwrap(api.bin['delete-for-good'].$post({ json: { kind, id } })));
}

export function moveToBin(thing: Movable, name: string): void {
  const action = { label: 'Undo', run: () => void putBack(thing).catch(toastError) };
  andShow(unwrap(api.bin.$post({ json: thing }))).then(
    () => toast(`${name} is in the bin.`, { action }),
    toastError,
  );
}
