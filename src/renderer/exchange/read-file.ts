import type { LIMITS } from '../../engine/core/limits.ts';

/** Known here too, so that a huge file is refused before it is read. */
const MOST_BYTES: (typeof LIMITS)['importBytes'] = 20_000_000;

export async function readBytes(file: File): Promise<ArrayBuffer> {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is over the limit of ${MOST_BYTES / 1e6} MB.`);
  return file.arrayBuffer();
}

/** Unlike `file.text()`, which spoils the letters of any other encoding without a word. */
export async function readText(file: File): Promise<string> {
  const bytes = await readBytes(file);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file.name} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
}
