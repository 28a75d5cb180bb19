import { useRef, useState } from 'react';
import type { DocumentView } from '../../engine/library/document-view.ts';
import type { LibraryEdit } from '../../engine/library/edit.ts';
import { ApiError, unwrap } from '../api.ts';
import type { Fields } from '../forms/shape.ts';
import { messageOf } from '../ui/index.ts';
import { editLibrary, libraryApi, useAnswer, useTypingVersion } from './library-state.ts';

/** What code is based on is known only when the code before it has been stored. */
type Typing =
  Extract<LibraryEdit, { type: 'fill-form' }> | Omit<Extract<LibraryEdit, { type: 'write-code' }>, 'basedOn'>;

/** Typing that was refused because the document had changed elsewhere. Each side is code, or a form's fields. */
export interface Clash {
  theirs: string | Fields;
  mine: string | Fields;
}

export interface OpenDocument<View extends DocumentView = DocumentView> {
  forumId: string;
  /** As the back end has it, under whatever has been typed since. Null while it loads. */
  view: View | null;
  /** Why it could not be loaded. */
  failure: string | null;
  /** Why the last change is not saved. It is kept, and `retry` sends it again. */
  unsaved: string | null;
  retry: () => void;
  clash: Clash | null;
  settleClash: (keep: keyof Clash) => void;
  /** Whether the text is what was typed here, as opposed to newer work from elsewhere. */
  isOwnText: boolean;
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

interface Shown {
  typed?: Fields;
  text?: string;
}

interface Outbox {
  waiting: Typing[];
  sending: boolean;
  gesture: string;
  basedOn: string;
  /** The latest that was typed. */
  shown: Shown;
}

/** Typing that could not be saved waits here, so that it is still there after a look at another entry or page. */
const heldBack = new Map<string, { box: Outbox; refusal: unknown }>();

/** Saves each change at once. Those made while one is on its way go together after it. Key its component by `id`. */
export function useDocument<Kind extends DocumentView['kind']>(
  forumId: string,
  kind: Kind,
  id: string,
): OpenDocument<Extract<DocumentView, { kind: Kind }>> {
  const stored = useAnswer([forumId, id, useTypingVersion()], () =>
    unwrap(libraryApi.document.$get({ param: { forumId }, query: { id } })),
  );
  const place = `${forumId} ${id}`;
  const held = heldBack.get(place);
  const [local, setLocal] = useState<{ shown: Shown; saved: boolean } | null>(
    held ? { shown: held.box.shown, saved: false } : null,
  );
  const [refusal, setRefusal] = useState<unknown>(held?.refusal ?? null);
  /** The text that was stored for the last code typed here. */
  const [echo, setEcho] = useState<string | null>(null);
  const outbox = useRef<Outbox>(
    held?.box ?? { waiting: [], sending: false, gesture: '', basedOn: '', shown: {} },
  );
  const loaded = stored.value?.kind === kind ? (stored.value as Extract<DocumentView, { kind: Kind }>) : null;
  if (local?.saved && stored.current && stored.failure === null) setLocal(null);
  if (!local && echo !== null && loaded?.text !== echo) setEcho(null);

  async function send(): Promise<void> {
    const box = outbox.current;
    if (box.sending) return;
    box.sending = true;
    for (let edit; (edit = box.waiting.shift());) {
      try {
        const { text } = await editLibrary(
          forumId,
          edit.type === 'write-code' ? { ...edit, basedOn: box.basedOn } : edit,
        );
        box.basedOn = text ?? box.basedOn;
        setEcho(text);
      } catch (error) {
        box.waiting.unshift(edit);
        box.sending = false;
        heldBack.set(place, { box, refusal: error });
        return setRefusal(error);
      }
    }
    box.sending = false;
    heldBack.delete(place);
    setRefusal(null);
    setLocal((now) => now && { ...now, saved: true });
  }

  function post(typing: Typing, shown: Shown): void {
    const box = outbox.current;
    box.gesture ||= crypto.randomUUID();
    const edit = { ...typing, gesture: box.gesture };
    // Code replaces everything, so it also replaces a change that the back end has refused.
    if (edit.type === 'write-code' && refusal !== null) box.waiting = [];
    const together = joined(box.waiting.at(-1), edit);
    box.waiting = together ? box.waiting.with(-1, together) : [...box.waiting, edit];
    box.shown = shown;
    setLocal({ shown, saved: false });
    void send();
  }

  const fillOver = (before: Fields | null | undefined, after: Fields): void =>
    post({ type: 'fill-form', id, before: before ?? {}, after }, { typed: after });
  const write = (text: string): void => post({ type: 'write-code', id, text }, { text });

  const mine = local?.shown.text ?? local?.shown.typed;

  function settleClash(keep: keyof Clash): void {
    Object.assign(outbox.current, { waiting: [], gesture: '', basedOn: loaded?.text });
    heldBack.delete(place);
    setRefusal(null);
    if (keep === 'theirs' || mine === undefined) setLocal(null);
    else if (typeof mine === 'string') write(mine);
    else fillOver(loaded?.typed, mine);
  }

  const view = loaded && { ...loaded, ...local?.shown };
  const theirs = typeof mine === 'string' ? loaded?.text : (loaded?.typed ?? loaded?.text);
  const isStale = refusal instanceof ApiError && refusal.code === 'conflict';
  return {
    forumId,
    view,
    failure: local ? null : stored.failure,
    unsaved: refusal === null ? null : messageOf(refusal),
    retry: () => void send(),
    clash: isStale && theirs !== undefined && mine !== undefined ? { theirs, mine } : null,
    settleClash,
    isOwnText: local?.shown.text !== undefined || echo !== null,
    fillForm: (after) => fillOver(view?.typed, after),
    writeCode(text) {
      if (local?.shown.text === undefined) outbox.current.basedOn = loaded?.text ?? '';
      write(text);
    },
    endGesture() {
      outbox.current.gesture = '';
    },
  };
}
