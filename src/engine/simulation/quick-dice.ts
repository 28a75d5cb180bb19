import type { Dice } from '../core/dice.ts';

/** Stirs 32 bits so that each bit of the input reaches every bit of the output. */
function stir(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * Dice for a simulation. Like a battle's, each follows from a key and its address. Nobody has to be kept from
 * guessing them, so they skip SHA-256, and they keep no record.
 */
export function quickDice(key: number, onRoll: () => void): Dice {
  return {
    roll({ address, min, max }) {
      onRoll();
      let bits = key;
      for (let place = 0; place < address.length; place++) bits = stir(bits + address.charCodeAt(place));
      return min + Math.floor((bits / 2 ** 32) * (max - min + 1));
    },
    rolls: () => [],
  };
}
