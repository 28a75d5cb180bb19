import { z } from 'zod';
import { formulaSchema } from '../../../core/formula.ts';
import type { Basis } from '../../../core/working.ts';
import { count } from './effects.ts';
import { RANKS, type Rank } from './terms.ts';

/** The kinds of field in a rulebook. Each has a default, so a forum states only what it changes. */

export function figure(
  basis: Basis,
  title: string,
  value: number,
  min = 0,
  max = 1_000_000,
): z.ZodDefault<z.ZodInt> {
  return z.int().min(min).max(max).default(value).meta({ title, basis });
}

/** A multiplier, which may have a fraction. */
export function factor(basis: Basis, title: string, value: number): z.ZodDefault<z.ZodNumber> {
  return z.number().min(1).max(100).default(value).meta({ title, basis });
}

export function speed(basis: Basis, title: string, value: number): z.ZodDefault<z.ZodInt> {
  return figure(basis, title, value, 1, 1_000);
}

export function formula(
  basis: Basis,
  title: string,
  text: string,
  names: string[],
): z.ZodDefault<z.ZodString> {
  return formulaSchema(names).default(text).meta({ title, basis });
}

export function cap(title: string): z.ZodOptional<z.ZodInt> {
  return count.optional().meta({ title, basis: 'house', placeholder: 'no cap' });
}

export function section<Shape extends z.ZodRawShape>(
  title: string,
  shape: Shape,
): z.ZodPrefault<z.ZodObject<Shape, z.core.$strict>> {
  const fields = z.strictObject(shape);
  return fields.prefault({} as z.input<typeof fields>).meta({ title });
}

export function byRank<Cell extends z.ZodType>(
  title: string,
  cell: (rank: Rank, index: number) => Cell,
): z.ZodPrefault<z.ZodObject<Record<Rank, Cell>, z.core.$strict>> {
  return section(
    title,
    Object.fromEntries(RANKS.map((rank, index) => [rank, cell(rank, index)])) as Record<Rank, Cell>,
  );
}
