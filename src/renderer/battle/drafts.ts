import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import type { Edit } from '../../engine/battle/edit.ts';
import { messageOf, toast } from '../ui/index.ts';
import { useDeskPart, type Desk } from './desk.ts';

interface Draft {
  text: string;
  /** For a message about it: "Joe's orders". */
  what: string;
  failure: string | null;
}

/** What is typed and not yet saved. It lives outside the boxes, so that another tab or a reload keeps it. */
const useDrafts = create(
  persist<Record<string, Draft | undefined>>(() => ({}), {
    name: 'drafts',
    storage: createJSONStorage(() => sessionStorage),
  }),
);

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
  const [key, save] = useDeskPart((desk) => [scopeOf(desk) + name, desk.save] as const);
  const draft = useDrafts((drafts) => drafts[key]);
  const current = (): Draft | undefined => useDrafts.getState()[key];
  const put = (next: Draft | undefined): void => void useDrafts.setState({ [key]: next });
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
        await save(toEdit(typed.text));
        if (current() === typed) put(undefined);
        return true;
      } catch (error) {
        if (current() === typed) put({ ...typed, failure: messageOf(error) });
        return false;
      }
    },
  };
}

/** Whether the round on screen lacks something that the moderator typed. If so, they are told. */
export function warnOfUnsaved(desk: Desk): boolean {
  const [key, draft] =
    Object.entries(useDrafts.getState()).find(([name, one]) => one && name.startsWith(scopeOf(desk))) ?? [];
  if (!key || !draft) return false;
  const action = { label: 'Discard it', run: () => useDrafts.setState({ [key]: undefined }) };
  toast(`Not saved yet: ${draft.what}. ${draft.failure ?? ''}`, { tone: 'warning', action });
  return true;
}
