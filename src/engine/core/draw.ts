import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { Refusal } from './refusal.ts';

const WORD_VALUES = 2 ** 32;

export function hashText(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)));
}

/** Every die of a round follows from this key and the die's address, and from nothing else. */
export function roundKey(seed: string, round: number, publicWord: string): string {
  return hashText(`${seed}:${round}:${publicWord}`);
}

/** A number from 1 to `sides`. Words past the last whole multiple of `sides` are skipped, or low faces would gain. */
export function draw(key: string, address: string, rerolls: number, sides: number): number {
  if (!(sides >= 1 && sides <= WORD_VALUES)) throw new Refusal(`A die cannot have ${sides} sides.`);
  const fairBelow = WORD_VALUES - (WORD_VALUES % sides);
  for (let hash = sha256(utf8ToBytes(`${key}:${address}:${rerolls}`)); ; hash = sha256(hash)) {
    const words = new DataView(hash.buffer, hash.byteOffset);
    for (let offset = 0; offset < hash.length; offset += 4) {
      const word = words.getUint32(offset);
      if (word < fairBelow) return (word % sides) + 1;
    }
  }
}
