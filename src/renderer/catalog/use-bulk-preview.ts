import { useEffect, useEffectEvent, useState } from 'react';
import type { BulkEdit, BulkRow } from '../../engine/library/bulk-edit.ts';
import { unwrap } from '../api.ts';
import { messageOf } from '../ui/index.ts';
import { libraryApi, useLibraryVersion } from '../library/library-state.ts';

const SLICE = 400;

export interface BulkPreview {
  rows: BulkRow[];
  /** Whether the rows are all there, and are those of the edit as it now stands. */
  isDone: boolean;
  /** How far a preview of several slices has come. */
  share: number | null;
  failure: string | null;
}

const NOTHING: BulkPreview = { rows: [], isDone: false, share: null, failure: null };

/** Asks a slice at a time, so that the back end stays free, and stops when the edit changes or its dialog closes. */
export function useBulkPreview(forumId: string, edit: BulkEdit | null): BulkPreview {
  const key = JSON.stringify([edit?.field, edit?.change, useLibraryVersion()]);
  const [latest, setLatest] = useState({ ...NOTHING, key: '' });
  const editNow = useEffectEvent(() => edit);
  useEffect(() => {
    let wanted = true;
    async function follow({ ids, ...change }: BulkEdit): Promise<void> {
      let rows: BulkRow[] = [];
      for (let from = 0; wanted && from < ids.length; from += SLICE) {
        const json = { ...change, ids: ids.slice(from, from + SLICE) };
        rows = rows.concat(await unwrap(libraryApi['bulk-preview'].$post({ param: { forumId }, json })));
        const isDone = rows.length === ids.length;
        if (wanted)
          setLatest({ key, rows, isDone, share: isDone ? null : rows.length / ids.length, failure: null });
      }
    }
    const asked = editNow();
    if (asked)
      follow(asked).catch(
        (error: unknown) => wanted && setLatest({ ...NOTHING, key, failure: messageOf(error) }),
      );
    return () => {
      wanted = false;
    };
  }, [forumId, key]);
  return edit ? { ...latest, isDone: latest.isDone && latest.key === key } : NOTHING;
}
