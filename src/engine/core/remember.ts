type Makers = Record<string, () => unknown>;

const MAKERS = Symbol('makers');
const fields = new Map<string, PropertyDescriptor>();

function lazyField(name: string): PropertyDescriptor {
  return {
    enumerable: true,
    configurable: true,
    get(this: { [MAKERS]: Makers }) {
      const value = this[MAKERS][name]?.();
      Object.defineProperty(this, name, { value });
      return value;
    },
  };
}

/**
 * Adds fields that are worked out when first read. A simulation never reads a step's board. The getters are shared,
 * because V8 gives each object literal with getters a shape of its own, which costs more than the laziness saves.
 */
export function withLazy<Ready extends object, Later extends object>(
  ready: Ready,
  makers: { [Name in keyof Later]: () => Later[Name] },
): Ready & Later {
  Object.defineProperty(ready, MAKERS, { value: makers });
  for (const name in makers)
    Object.defineProperty(
      ready,
      name,
      kept(fields, name, () => lazyField(name)),
    );
  return ready as Ready & Later;
}

/**
 * Keeps what follows from one object alone, for as long as that object lives. Sheets, entries and rulebooks are never
 * changed in place, so an edited one is a new key.
 */
export function perObject<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}

const MOST_KEPT = 5_000;

/** Looks a value up by `key`, making it the first time. The shelf is emptied when it grows large. */
export function kept<Key, Value>(shelf: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = shelf.get(key);
  if (value !== undefined) return value;
  if (shelf.size >= MOST_KEPT) shelf.clear();
  shelf.set(key, (value = make()));
  return value;
}
