import { randomUUID } from 'node:crypto';
import type { CatalogItem } from '../../../engine/core/catalog.ts';
import { changeFor, type LibraryEdit } from '../../../engine/library/edit.ts';
import { putEntries } from '../../../engine/library/entries.ts';
import { write, type Database } from '../database.ts';
import { libraryOf } from './documents.ts';
import { gestureStart, takeStep, withdrawStep } from './steps.ts';

export interface Edited {
  label: string;
  /** The first document that was added or changed. */
  id: string | null;
  notice: string | null;
  /** After code is written, the text as it is stored: what the next code is based on. */
  text: string | null;
}

export function editLibrary(db: Database, forumId: string, edit: LibraryEdit): Edited {
  return write(db, () => {
    const gesture = ('gesture' in edit && edit.gesture) || null;
    const start = gesture !== null && 'id' in edit ? gestureStart(db, forumId, edit.id, gesture) : null;
    const change = changeFor(libraryOf(db, forumId), edit, { freshId: randomUUID(), start });
    if (start) withdrawStep(db, forumId);
    takeStep(db, forumId, change, gesture);
    const [first] = change.put;
    const text = first && edit.type === 'write-code' ? (first.draft ?? first.text) : null;
    return { label: change.label, id: first?.id ?? null, notice: change.notice ?? null, text };
  });
}

/**
 * Adds these entries, or replaces those that have their ids, as one undo step. If one is faulty, none is stored.
 * Each has already passed its system's schema.
 */
export function saveEntries(
  db: Database,
  forumId: string,
  label: string,
  items: readonly CatalogItem[],
): void {
  write(db, () => takeStep(db, forumId, { label, put: putEntries(libraryOf(db, forumId), items) }));
}
