import type { StoredRulebook } from '../../main/store/library/rulebooks.ts';
import { unwrap } from '../api.ts';
import { act } from '../library/library-history.ts';
import { libraryApi, useAnswer } from '../library/library-state.ts';

export interface Rulebooks {
  all: StoredRulebook[];
  /** The one asked for, or else the one that new battles use. */
  open: StoredRulebook;
}

export function useRulebooks(forumId: string, id: string | null): Rulebooks | null {
  const { value: all, failure } = useAnswer(forumId, () =>
    unwrap(libraryApi.rulebooks.$get({ param: { forumId } })),
  );
  if (!all && failure !== null) throw new Error(failure);
  const open = all?.find((rulebook) => rulebook.id === id) ?? all?.[0];
  return all && open ? { all, open } : null;
}

export function chooseRulebook(forumId: string, { id, name }: StoredRulebook): void {
  act(forumId, { type: 'choose-rulebook', id }, `New battles will use ${name}.`);
}
