import { useEffect, useState } from 'react';
import type { Choices, Opened } from '../../main/api/exchange/imports.ts';
import type { Preview } from '../../main/api/exchange/preview.ts';
import { api, unwrap } from '../api.ts';
import { messageOf } from '../ui/index.ts';

export const forumExchange = api.exchange.forums[':forumId'];
export const importApi = api.exchange.imports[':id'];
export const runApi = importApi.runs[':run'];

export function openImport(
  forumId: string,
  name: string,
  content: Blob,
  signal: AbortSignal,
): Promise<Opened> {
  return content
    .arrayBuffer()
    .then((body) =>
      unwrap(
        forumExchange.imports.$post({ param: { forumId }, query: { name } }, { init: { body, signal } }),
      ),
    );
}

export interface Previewing {
  /** The last one that was finished, which stays on screen while the next is made. */
  shown: { run: string; preview: Preview } | null;
  /** Null when `shown` is for the choices as they stand. */
  share: number | null;
  failure: string | null;
}

/** Asks for the preview a slice at a time, and stops asking when the choices change or the dialog closes. */
export function usePreview(id: string, choices: Choices): Previewing {
  const [state, setState] = useState<Previewing & { of: Choices | null }>({
    shown: null,
    share: 0,
    failure: null,
    of: null,
  });
  useEffect(() => {
    let wanted = true;
    async function follow(): Promise<void> {
      let progress = await unwrap(importApi.runs.$post({ param: { id }, json: choices }));
      while (wanted) {
        const { run, share, preview } = progress;
        if (preview) return setState({ shown: { run, preview }, share: null, failure: null, of: choices });
        setState(({ shown }) => ({ shown, share, failure: null, of: choices }));
        progress = await unwrap(runApi.next.$post({ param: { id, run } }));
      }
    }
    follow().catch((error: unknown) => {
      if (wanted) setState({ shown: null, share: null, failure: messageOf(error), of: choices });
    });
    return () => {
      wanted = false;
    };
  }, [id, choices]);
  return state.of === choices ? state : { shown: state.shown, share: 0, failure: null };
}
