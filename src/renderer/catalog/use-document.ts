import { useRef, useState } from 'react';
import type { DocumentView } from '../../engine/library/document-view.ts';
import type { LibraryEdit } from '../../engine/library/edit.ts';
import { unwrap } from '../api.ts';
import type { Fields } from '../forms/shape.ts';
import { messageOf } from '../ui/index.ts';
import { editLibrary, libraryApi, useAnswer } from './library-state.ts';

type Typing = Extract<LibraryEdit, { type: 'fill-form' | 'write-code' }>;

export interface OpenDocument<View extends DocumentView = DocumentView> {
  forumId: string;
  /** As the back end has it, under whatever has been typed since. Null while it loads. */
  view: View | null;
  /** Why it could not be loaded. */
  failure: string | null;
  /** Why the last change is not saved. It is kept, and `retry` sends it again. */
  unsaved: string | null;
  retry: () => void;
  fillForm: (fields: Fields) => void;
  writeCode: (text: string) => void;
  /** What is changed after this is another undo step. */
  endGesture: () => void;
}

function joined(earlier: Typing | undefined, later: Typing): Typing | null {
  if (!earlier || earlier.gesture !== later.gesture) return null;
  if (earlier.type === 'fill-form' && later.type === 'fill-form') return { ...later, before: earlier.before };
  return earlier.type === later.type ? later : null;
}

/** Saves each change at once. Those made while one is on its way go together after it. Key its component by `id`. */
export function useDocument<Kind extends DocumentView['kind']>(
  forumId: string,
  kind: Kind,
  id: string,
): OpenDocument<Extract<DocumentView, { kind: Kind }>> {
  const stored = useAnswer([forumId, id], () =>
    unwrap(libraryApi.document.$get({ param: { forumId }, query: { id } })),
  );
  const [local, setLocal] = useState<{ shown: { typed?: Fields; text?: string }; saved: boolean } | null>(
    null,
  );
  const [unsaved, setUnsaved] = useState<string | null>(null);
  const outbox = useRef({ waiting: [] as Typing[], sending: false, gesture: '' });
  if (local?.saved && stored.current && stored.failure === null) setLocal(null);

  async function send(): Promise<void> {
    const box = outbox.current;
    if (box.sending) return;
    box.sending = true;
    for (let edit; (edit = box.waiting.shift());) {
      try {
        await editLibrary(forumId, edit);
      } catch (error) {
        box.waiting.unshift(edit);
        box.sending = false;
        return setUnsaved(messageOf(error));
      }
    }
    box.sending = false;
    setUnsaved(null);
    setLocal((now) => now && { ...now, saved: true });
  }

  function post(typing: Typing, shown: { typed?: Fields; text?: string }): void {
    const box = outbox.current;
    box.gesture ||= crypto.randomUUID();
    const edit = { ...typing, gesture: box.gesture };
    // Code replaces everything, so it also replaces a change that the back end has refused.
    if (edit.type === 'write-code' && unsaved !== null) box.waiting = [];
    const together = joined(box.waiting.at(-1), edit);
    box.waiting = together ? box.waiting.with(-1, together) : [...box.waiting, edit];
    setLocal({ shown, saved: false });
    void send();
  }

  const loaded = stored.value?.kind === kind ? (stored.value as Extract<DocumentView, { kind: Kind }>) : null;
  const view = loaded && { ...loaded, ...local?.shown };
  return {
    forumId,
    view,
    failure: local ? null : stored.failure,
    unsaved,
    retry: () => void send(),
    fillForm: (after) => post({ type: 'fill-form', id, before: view?.typed ?? {}, after }, { typed: after }),
    writeCode: (text) => post({ type: 'write-code', id, text }, { text }),
    endGesture() {
      outbox.current.gesture = '';
    },
  };
}
