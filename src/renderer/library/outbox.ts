import type { LibraryEdit } from '../../engine/library/edit.ts';
import type { Fields } from '../forms/shape.ts';
import { editLibrary } from './library-state.ts';

/** What code is based on is known only when the code before it has been stored. */
type Typing =
  Extract<LibraryEdit, { type: 'fill-form' }> | Omit<Extract<LibraryEdit, { type: 'write-code' }>, 'basedOn'>;

/** A document as it was last typed, in its form or as code. */
export interface Typed {
  typed?: Fields;
  text?: string;
}

interface Contents {
  waiting: Typing[];
  basedOn: string;
  latest: Typed;
}

function joined(earlier: Typing | undefined, later: Typing): Typing | null {
  if (!earlier || earlier.gesture !== later.gesture) return null;
  if (earlier.type === 'fill-form' && later.type === 'fill-form') return { ...later, before: earlier.before };
  return earlier.type === later.type ? later : null;
}

/** By document. They outlive their editors, so that typing is still there after a look at another page. */
const outboxes = new Map<string, Outbox>();

addEventListener('pagehide', () => outboxes.forEach((outbox) => outbox.keep()));

/**
 * One document's typing on its way to the back end. Changes made while one is on its way go together after it.
 * What is refused, or caught by a reload, is kept by the browser until it is saved or discarded.
 */
export class Outbox {
  readonly #forumId: string;
  readonly #id: string;
  readonly #storageKey: string;
  readonly #contents: Contents;
  #isKept: boolean;
  #gesture = '';
  #onItsWay: Typing[] = [];
  #sending: Promise<string | null> | null = null;

  static of(forumId: string, id: string): Outbox {
    const storageKey = `unsaved ${forumId} ${id}`;
    const outbox = outboxes.get(storageKey) ?? new Outbox(forumId, id, storageKey);
    outboxes.set(storageKey, outbox);
    return outbox;
  }

  private constructor(forumId: string, id: string, storageKey: string) {
    const kept = localStorage.getItem(storageKey);
    this.#forumId = forumId;
    this.#id = id;
    this.#storageKey = storageKey;
    this.#isKept = kept !== null;
    this.#contents =
      kept === null ? { waiting: [], basedOn: '', latest: {} } : (JSON.parse(kept) as Contents);
  }

  /** Null when all of it is saved. */
  get unsaved(): Typed | null {
    return this.#onItsWay.length + this.#contents.waiting.length > 0 ? this.#contents.latest : null;
  }

  fillForm(before: Fields, after: Fields): void {
    this.#add({ type: 'fill-form', id: this.#id, before, after }, { typed: after });
  }

  /** `over` is the stored text that it is typed over, or null if it follows code that was typed here. */
  writeCode(text: string, over: string | null): void {
    this.#contents.basedOn = over ?? this.#contents.basedOn;
    // Code replaces everything, so it also replaces a change that the back end has refused.
    if (this.#isKept) this.#contents.waiting = [];
    this.#add({ type: 'write-code', id: this.#id, text }, { text });
  }

  endGesture(): void {
    this.#gesture = '';
  }

  discard(): void {
    this.#contents.waiting = [];
    this.endGesture();
    this.#forgetKept();
  }

  keep(): void {
    if (!this.unsaved) return;
    const waiting = [...this.#onItsWay, ...this.#contents.waiting];
    localStorage.setItem(this.#storageKey, JSON.stringify({ ...this.#contents, waiting }));
    this.#isKept = true;
  }

  /** Ends when nothing is left, with the text that was stored if the last change was to the code. */
  send(): Promise<string | null> {
    return (this.#sending ??= this.#sendAll().finally(() => (this.#sending = null)));
  }

  #add(typing: Typing, latest: Typed): void {
    const { waiting } = this.#contents;
    const edit = { ...typing, gesture: (this.#gesture ||= crypto.randomUUID()) };
    const together = joined(waiting.at(-1), edit);
    this.#contents.waiting = together ? waiting.with(-1, together) : [...waiting, edit];
    this.#contents.latest = latest;
  }

  /** What another window keeps under the same key is not this one's to remove. */
  #forgetKept(): void {
    if (this.#isKept) localStorage.removeItem(this.#storageKey);
    this.#isKept = false;
  }

  async #sendAll(): Promise<string | null> {
    const contents = this.#contents;
    let stored: string | null = null;
    for (let edit; (edit = contents.waiting.shift());) {
      this.#onItsWay = [edit];
      try {
        const based = edit.type === 'write-code' ? { ...edit, basedOn: contents.basedOn } : edit;
        stored = (await editLibrary(this.#forumId, based)).text;
        contents.basedOn = stored ?? contents.basedOn;
      } catch (error) {
        this.keep();
        contents.waiting.unshift(edit);
        throw error;
      } finally {
        this.#onItsWay = [];
      }
    }
    this.#forgetKept();
    return stored;
  }
}
