import stringify from 'json-stringify-pretty-compact';
import { applyEdits, modify } from 'jsonc-parser';
import type { Problem } from '../core/refusal.ts';
import { isRecord, partOf } from '../core/same.ts';

export interface Difference {
  path: Problem['path'];
  before: unknown;
  after: unknown;
}

/** Where two JSON values differ. The order of fields does not count, and a list of another length is one difference. */
export function differences(before: unknown, after: unknown, path: Problem['path'] = []): Difference[] {
  if (isRecord(before) && isRecord(after)) {
    const keys = new Set([...Object.keys(before), ...Object.keys(after)]);
    return [...keys].flatMap((key) => differences(partOf(before, key), partOf(after, key), [...path, key]));
  }
  if (Array.isArray(before) && Array.isArray(after) && before.length === after.length) {
    return before.flatMap((item, index) => differences(item, after[index], [...path, index]));
  }
  return before === after ? [] : [{ path, before, after }];
}

export function valueAt(value: unknown, path: Problem['path']): unknown {
  return path.reduce(partOf, value);
}

export function toText(value: unknown): string {
  return stringify(value, { maxLength: 64 });
}

/** `value` with the changes made. A change inside something that has since gone is left out. */
export function withChanges(value: unknown, changes: readonly Difference[]): unknown {
  const holder = JSON.parse(JSON.stringify({ value })) as { value: unknown };
  for (const { path, after } of changes) {
    const steps = ['value', ...path];
    const parent = valueAt(holder, steps.slice(0, -1));
    if (typeof parent === 'object' && parent !== null) Reflect.set(parent, steps.at(-1) ?? '', after);
  }
  return JSON.parse(JSON.stringify(holder.value)) as unknown;
}

/** A "//" inside a string counts too, which only makes a rewrite more careful. */
export function hasComments(text: string): boolean {
  return /\/[/*]/.test(text);
}

/** `value` with its fields in the order that `model` has them. */
export function inOrderOf(model: unknown, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((item, index) => inOrderOf(partOf(model, index), item));
  if (!isRecord(value) || !isRecord(model)) return value;
  const keys = [...new Set([...Object.keys(model), ...Object.keys(value)])].filter((key) =>
    Object.hasOwn(value, key),
  );
  return Object.fromEntries(keys.map((key) => [key, inOrderOf(partOf(model, key), value[key])]));
}

/** Rewrites `text`, which reads as `before`, to read as `after`. Its comments stay where they are. */
export function rewritten(text: string, before: unknown, after: unknown): string {
  if (!hasComments(text)) return toText(after);
  const options = { formattingOptions: { insertSpaces: true, tabSize: 2 } };
  return differences(before, after).reduce(
    (next, change) => applyEdits(next, modify(next, change.path, change.after, options)),
    text,
  );
}
