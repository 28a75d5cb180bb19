import { useEffect } from 'react';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { api, unwrap, type Forum, type ListedSystem } from '../api.ts';
import { messageOf } from '../ui/index.ts';

interface Forums {
  /** Null until they have been loaded. */
  forums: Forum[] | null;
  systems: ListedSystem[];
  chosenId: string | null;
  failure: string | null;
}

const useStore = create(
  persist<Forums, [], [], Pick<Forums, 'chosenId'>>(
    () => ({ forums: null, systems: [], chosenId: null, failure: null }),
    { name: 'forum', partialize: ({ chosenId }) => ({ chosenId }) },
  ),
);

let requested = false;

export async function reloadForums(): Promise<void> {
  requested = true;
  try {
    const [forums, systems] = await Promise.all([unwrap(api.forums.$get()), unwrap(api.systems.$get())]);
    useStore.setState({ forums, systems, failure: null });
  } catch (error) {
    useStore.setState({ failure: messageOf(error) });
  }
}

export function useForums(): Forums {
  useEffect(() => {
    if (!requested) void reloadForums();
  }, []);
  return useStore();
}

/** The forum whose roster, catalog and rules the pages show. Null while loading, and when there is none. */
export function useCurrentForum(): Forum | null {
  const { forums, chosenId } = useForums();
  return forums?.find(({ id }) => id === chosenId) ?? forums?.[0] ?? null;
}

/** Makes it the current forum, and takes in whatever is newer about it. */
export function setCurrentForum(forum: Forum): void {
  useStore.setState(({ forums }) => {
    const known = forums?.find(({ id }) => id === forum.id);
    if (!forums || (known && known.version >= forum.version)) return { chosenId: forum.id };
    return {
      chosenId: forum.id,
      forums: known ? forums.map((old) => (old === known ? forum : old)) : [...forums, forum],
    };
  });
}
