import { useEffect, useEffectEvent, useState } from 'react';
import { create } from 'zustand';
import type { LibraryEdit } from '../../engine/library/edit.ts';
import type { FormSchema } from '../../engine/library/form-schema.ts';
import type { LibraryDocument } from '../../engine/library/library.ts';
import type { Edited } from '../../main/store/library/actions.ts';
import { api, unwrap } from '../api.ts';
import { trackSave } from '../app/saving.ts';
import { inBackground } from '../jobs/BackgroundJobs.tsx';
import { messageOf } from '../ui/index.ts';

export const libraryApi = api.library[':forumId'];

/** Goes up whenever a library may have changed. */
export const useLibraryVersion = create<number>(() => 0);

export function libraryChanged(): void {
  useLibraryVersion.setState((version) => version + 1, true);
}

/** Goes up with each piece of typing that is saved. */
export const useTypingVersion = create<number>(() => 0);

const TYPING_PAUSE_MS = 300;
let pause: ReturnType<typeof setTimeout> | undefined;

/** The open document follows each key. What takes the whole catalog to work out waits for a pause. */
function typingSaved(): void {
  useTypingVersion.setState((version) => version + 1, true);
  clearTimeout(pause);
  pause = setTimeout(libraryChanged, TYPING_PAUSE_MS);
}

// Another window may have changed it.
addEventListener('focus', libraryChanged);

let lastChange: Promise<unknown> = Promise.resolve();

/** Changes reach the back end in the order they were made, so an undo never overtakes the typing before it. */
export function inTurn<Result>(change: () => Promise<Result>, announce = libraryChanged): Promise<Result> {
  const result = trackSave(lastChange.then(change)).finally(announce);
  lastChange = Promise.allSettled([result]);
  return result;
}

export function editLibrary(forumId: string, edit: LibraryEdit): Promise<Edited> {
  const asked = { param: { forumId }, json: edit };
  const send = (): Promise<Edited> =>
    'ids' in edit
      ? inBackground('Changing the entries', (named) => libraryApi.edits.$post(asked, named))
      : unwrap(libraryApi.edits.$post(asked));
  return inTurn(send, 'gesture' in edit ? typingSaved : libraryChanged);
}

export interface Answer<Value> {
  /** The latest that has come. It may be to an earlier question, so that nothing flickers while one is on its way. */
  value: Value | null;
  failure: string | null;
  /** Whether it answers the question as it now stands. */
  current: boolean;
}

/** Asks the back end, and again whenever `question` or the library changes. */
export function useAnswer<Value>(question: unknown, ask: () => Promise<Value>): Answer<Value> {
  const key = JSON.stringify([question, useLibraryVersion()]);
  const [answer, setAnswer] = useState({
    key: '',
    value: null as Value | null,
    failure: null as string | null,
  });
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    let wanted = true;
    askNow().then(
      (value) => wanted && setAnswer({ key, value, failure: null }),
      (error: unknown) => wanted && setAnswer(({ value }) => ({ key, value, failure: messageOf(error) })),
    );
    return () => {
      wanted = false;
    };
  }, [key]);
  return { value: answer.value, failure: answer.failure, current: answer.key === key };
}

export type Schemas = Record<LibraryDocument['kind'] | 'sheet', FormSchema>;

const useKnownSchemas = create<Record<string, Schemas>>(() => ({}));

/** A forum never changes its system, so its schemas are fetched once. */
export function useSchemas(forumId: string): Schemas | null {
  const known = useKnownSchemas((all) => all[forumId]);
  const { failure } = useAnswer(forumId, async () => {
    if (!known)
      useKnownSchemas.setState({ [forumId]: await unwrap(libraryApi.schemas.$get({ param: { forumId } })) });
  });
  if (!known && failure !== null) throw new Error(failure);
  return known ?? null;
}
