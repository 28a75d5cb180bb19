import { useEffect, useEffectEvent } from 'react';
import type { FileKind } from '../../main/desktop/opened-files.ts';
import { toastError } from '../ui/index.ts';

const passed = new Map<FileKind, File>();

/** Leaves a file for the next page that opens its kind. */
export function passOn(kind: FileKind, file: File): void {
  passed.set(kind, file);
}

async function take(kind: FileKind): Promise<File | null> {
  const file = passed.get(kind);
  passed.delete(kind);
  if (file) return file;
  const query = new URLSearchParams(location.search);
  const id = query.get(kind);
  if (id === null) return null;
  // Coming back to the page must not open the file again.
  history.replaceState(null, '', location.pathname + location.hash);
  const response = await fetch(`/opened/${encodeURIComponent(id)}`);
  if (!response.ok) throw new Error(await response.text());
  return new File([await response.blob()], query.get('name') ?? '');
}

/** Calls `open` if the desktop app was started on a file of this kind, or was handed one, or if a page passed one on. */
export function useOpenedFile(kind: FileKind, open: (file: File) => unknown): void {
  const onOpened = useEffectEvent(open);
  useEffect(() => {
    take(kind)
      .then((file) => file && onOpened(file))
      .catch(toastError);
  }, [kind]);
}
