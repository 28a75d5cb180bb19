import { randomUUID } from 'node:crypto';
import { basename, extname } from 'node:path';
import { Refusal } from '../../engine/core/refusal.ts';
import { readBytes } from '../reading/files.ts';
import { HOME } from './address.ts';

export type FileKind = 'battle' | 'pack';

export const OPENED = `${HOME}opened/`;

/** By the extensions in electron-builder.yml. */
const KINDS = new Map<string, { kind: FileKind; page: string }>([
  ['.hantei-battle', { kind: 'battle', page: 'battles' }],
  ['.hantei-pack', { kind: 'pack', page: 'catalog' }],
]);

// The page is given an id, good for one reading, and never a path. So it can read no file but these.
const waiting = new Map<string, string>();

/** The address of the page that opens the first of `paths` that is a battle or a pack, if any is. */
export function addressToOpen(paths: readonly string[]): string | undefined {
  for (const path of paths) {
    const known = KINDS.get(extname(path).toLowerCase());
    if (!known) continue;
    const id = randomUUID();
    waiting.set(id, path);
    const query = new URLSearchParams({ [known.kind]: id, name: basename(path) }).toString();
    return `${HOME}?${query}#/${known.page}`;
  }
  return undefined;
}

export async function handOver(request: Request): Promise<Response> {
  const id = request.url.slice(OPENED.length);
  const path = waiting.get(id);
  waiting.delete(id);
  if (path === undefined) return new Response('That file has been opened already.', { status: 404 });
  try {
    return new Response(await readBytes(path));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return new Response(error.message, { status: 400 });
  }
}
