import { createReadStream } from 'node:fs';
import { arrayBuffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { readJson } from '../engine/core/json.ts';
import { LIMITS } from '../engine/core/limits.ts';
import { Refusal } from '../engine/core/refusal.ts';

/** The bytes of a file, or of standard input for "-". Reading stops at the limit, so an endless file is refused too. */
export async function readBytes(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = createReadStream(file, { fd: file === '-' ? 0 : undefined, end: LIMITS.importBytes });
  const bytes = await arrayBuffer(stream).catch(({ errno, message }: NodeJS.ErrnoException) => {
    throw new Refusal(`${file} cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`);
  });
  if (bytes.byteLength <= LIMITS.importBytes) return new Uint8Array(bytes);
  throw new Refusal(`${file} is over the limit of ${LIMITS.importBytes / 1e6} MB.`, 'over-limit');
}

export async function readJsonFile(file: string): Promise<unknown> {
  const bytes = await readBytes(file);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${file} is not UTF-8 text. Save it again with the encoding UTF-8.`);
  }
  return readJson(text, file);
}
