import { create } from 'zustand';
import { messageOf } from '../ui/index.ts';

interface Saving {
  pending: number;
  /** How the last change went. Null until there has been one. */
  last: 'saved' | { failure: string } | null;
}

export const useSaving = create<Saving>(() => ({ pending: 0, last: null }));

/** Shows a change in the top bar as saving, then saved or not. Its result or error is passed on. */
export async function trackSave<Result>(change: Promise<Result>): Promise<Result> {
  useSaving.setState(({ pending }) => ({ pending: pending + 1 }));
  try {
    const result = await change;
    useSaving.setState({ last: 'saved' });
    return result;
  } catch (error) {
    useSaving.setState({ last: { failure: messageOf(error) } });
    throw error;
  } finally {
    useSaving.setState(({ pending }) => ({ pending: pending - 1 }));
  }
}
