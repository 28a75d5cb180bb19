import { create } from 'zustand';
import type { Edit } from '../../engine/battle/edit.ts';
import { messageOf } from '../ui/index.ts';
import { useDesk, type Desk } from './desk.ts';

interface Draft {
  text: string;
  /** For a message about it: "Joe's orders". */
  what: string;
  failure: string | null;
}

/** What is typed and not yet saved. It lives outside the boxes, so that leaving a tab or the page keeps it. */
const useDrafts = create<Record<string, Draft | undefined>>(() => ({}));

const scopeOf = ({ battle, screen }: Desk): string => `${battle.id}/${screen.round}/`;

export interface DraftBox {
  text: string;
  isChanged: boolean;
  failure: string | null;
  type: (text: string) => void;
  discard: () => void;
  /** Saves what was last typed. If `toEdit` or the back end refuses, the text stays, with the reason. */
  save: () => Promise<boolean>;
}

export function useDraft(
  name: string,
  what: string,
  saved: string,
  toEdit: (text: string) => Edit,
): DraftBox {
  const desk = useDesk();
  const key = scopeOf(desk) + name;
  const draft = useDrafts((drafts) => drafts[key]);
  const current = (): Draft | undefined => useDrafts.getState()[key];
  const put = (next: Draft | undefined): void => useDrafts.setState({ [key]: next });
  return {
    text: draft?.text ?? saved,
    isChanged: draft !== undefined,
    failure: draft?.failure ?? null,
    type: (text) => put({ text, what, failure: null }),
    discard: () => put(undefined),
    async save() {
      const typed = current();
      if (!typed) return true;
      try {
        await desk.save(toEdit(typed.text));
        if (current() === typed) put(undefined);
        return true;
      } catch (error) {
        if (current() === typed) put({ ...typed, failure: messageOf(error) });
        return false;
      }
    },
  };
}

/** Why the round on screen is not what the moderator typed, if it is not. */
export function unsavedDraft(desk: Desk): string | null {
  const [, draft] =
    Object.entries(useDrafts.getState()).find(([key, one]) => one && key.startsWith(scopeOf(desk))) ?? [];
  return draft ? `Not saved yet: ${draft.what}. ${draft.failure ?? ''}`.trim() : null;
}
