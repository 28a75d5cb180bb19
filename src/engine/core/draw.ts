import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { Refusal } from './refusal.ts';
import { kept } from './remember.ts';

const WORD_VALUES = 2 ** 32;

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Every die of a round follows from this key and the die's address, and from nothing else. */
export function roundKey(seed: string, round: number, publicWord: string): string {
  return hashText(`${seed}:${round}:${publicWord}`);
}

/** Encoding costs more than hashing, and a round's key and its addresses recur. */
const encoded = new Map<string, Uint8Array>();
const bytesOf = (text: string): Uint8Array => kept(encoded, text, () => utf8ToBytes(text));

function wordAt(hash: Uint8Array, offset: number): number {
  let word = 0;
  for (let at = offset; at < offset + 4; at++) word = word * 256 + (hash[at] ?? 0);
  return word;
}

/** A number from 1 to `sides`. Words past the last whole multiple of `sides` are skipped, or low faces would gain. */
export function draw(key: string, address: string, rerolls: number, sides: number): number {
  if (!(sides >= 1 && sides <= WORD_VALUES)) throw new Refusal(`A die cannot have ${sides} sides.`);
  const fairBelow = WORD_VALUES - (WORD_VALUES % sides);
  for (
    let hash = sha256(concatBytes(bytesOf(key), bytesOf(`:${address}:${rerolls}`)));
    ;
    hash = sha256(hash)
  ) {
    for (let offset = 0; offset < hash.length; offset += 4) {
      const word = wordAt(hash, offset);
      if (word < fairBelow) return (word % sides) + 1;
    }
  }
}
