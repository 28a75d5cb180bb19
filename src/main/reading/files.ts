import { createReadStream } from 'node:fs';
import { arrayBuffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { LIMITS } from '../../engine/core/limits.ts';
import { Refusal } from '../../engine/core/refusal.ts';
import { jsonOfFile, textOf, tooLarge } from './text.ts';

/** The bytes of a file, or of standard input for "-". Reading stops at the limit, so an endless file is refused too. */
export async function readBytes(file: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = createReadStream(file, { fd: file === '-' ? 0 : undefined, end: LIMITS.importBytes });
  const bytes = await arrayBuffer(stream).catch(({ errno, message }: NodeJS.ErrnoException) => {
    throw new Refusal(`${file} cannot be read: ${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`);
  });
  if (bytes.byteLength <= LIMITS.importBytes) return new Uint8Array(bytes);
  throw tooLarge(file);
}

export async function readJsonFile(file: string): Promise<unknown> {
  return jsonOfFile(textOf(await readBytes(file), file, 'Save it again with the encoding UTF-8.'), file);
}
