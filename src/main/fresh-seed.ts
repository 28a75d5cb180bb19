import { randomBytes } from 'node:crypto';

/** 128 bits: too many to find from the hash that the opening post shows. */
export function freshSeed(): string {
  return randomBytes(16).toString('hex');
}
