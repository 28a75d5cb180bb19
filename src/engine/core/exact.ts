import Fraction from 'fraction.js';
import { kept } from './remember.ts';

export type Exact = Fraction;

const DECIMAL_PLACES = 9;
const known = new Map<number, Exact>();

/** The number as it was written: 1.4 is seven fifths, so 180 × 1.4 is 252 and not 251.99… */
export function exact(value: number | Exact): Exact {
  if (typeof value !== 'number') return value;
  return kept(
    known,
    value,
    () => new Fraction(Number.isInteger(value) ? BigInt(value) : value.toFixed(DECIMAL_PLACES)),
  );
}

export function roundDown(value: Exact): number {
  return value.floor().valueOf();
}

/** `percent` percent of `whole`, rounded down. */
export function percentOf(percent: number, whole: number): number {
  return roundDown(exact(whole).mul(exact(percent)).div(100));
}

/** Adds decimals without the drift of floats. */
export function sum(values: readonly number[]): number {
  return values.every(Number.isInteger)
    ? values.reduce((total, value) => total + value, 0)
    : values.reduce((total, value) => total.add(exact(value)), exact(0)).valueOf();
}

/** For a working: cut, never rounded up, so that 417.999 does not read as 418. */
export function showExact(value: Exact): string {
  if (value.lt(0)) return `−${showExact(value.neg())}`;
  if (value.d === 1n) return String(value.n);
  const cut = value.floor(2);
  return cut.equals(value) ? cut.toString() : `${cut.toString()}…`;
}

/** With a true minus sign. */
export function showNumber(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** "+7" or "−7". */
export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** " + 7" or " − 7", to continue a sum. */
export function addend(value: number): string {
  return value < 0 ? ` − ${-value}` : ` + ${value}`;
}
