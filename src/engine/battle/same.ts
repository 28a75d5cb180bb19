const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** Whether two pieces of JSON say the same, whatever the order of their fields. */
export function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isObject(a) || !isObject(b)) return false;
  return (
    Array.isArray(a) === Array.isArray(b) && Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]))
  );
}
