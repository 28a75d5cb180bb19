import { readdir, readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { Handler } from 'hono';
import { getMimeType } from 'hono/utils/mime';

/** Only a file that the build made can be asked for, so no path leads out of the folder. */
export function rendererFiles(rendererDir: string): Handler {
  return async (c) => {
    const wanted = c.req.path === '/' ? 'index.html' : c.req.path.slice(1).replaceAll('/', sep);
    const built = await readdir(rendererDir, { recursive: true });
    const type = getMimeType(wanted);
    if (!type || !built.includes(wanted)) return c.notFound();
    return c.body(await readFile(join(rendererDir, wanted)), 200, { 'Content-Type': type });
  };
}
