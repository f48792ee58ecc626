/** Makes something once for each object, and lets go of it with the object. */
export function oncePer<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (value === undefined) made.set(key, (value = make(key)));
    return value;
  };
}

/**
 * Remembers what was last made for a few keys. Compiled tracks and solved tables are costly, and are asked for
 * again by every race with the same options.
 */
export function recentCache<Value>(size: number): (key: string, make: () => Value) => Value {
  const recent = new Map<string, Value>();
  return (key, make) => {
    const value = recent.get(key) ?? make();
    recent.delete(key);
    recent.set(key, value);
    for (const oldest of recent.keys()) {
      if (recent.size <= size) break;
      recent.delete(oldest);
    }
    return value;
  };
}
