import { useEffect } from 'react';
import { useLibraryVersion } from '../../catalog/library-state.ts';
import { toastError } from '../../ui/index.ts';
import { useDesk } from '../desk.ts';
import { queriesOf } from '../orders/queries.ts';

/** When the library changes, the battle learns of updates, and a query that a new entry settles goes away. */
export function useFollowLibrary(): void {
  const { reload, settled } = useDesk();
  useEffect(() => {
    async function follow(): Promise<void> {
      await reload();
      const { battle, save } = await settled();
      if (battle.screen.fighters.flatMap(queriesOf).length > 0) await save({ type: 'read-queries' });
    }
    return useLibraryVersion.subscribe(() => void follow().catch(toastError));
  }, [reload, settled]);
}
