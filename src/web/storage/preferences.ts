import { useEffect, useState } from 'preact/hooks';

const PREFIX = 'paddock.v1.';
const listeners = new Set<() => void>();

export function readPreference<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

export function writePreference(name: string, value: unknown): void {
  localStorage.setItem(PREFIX + name, JSON.stringify(value));
  for (const listener of listeners) listener();
}

/** A setting of this browser's, shared by every component that names it. */
export function usePreference<Value>(name: string, fallback: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => readPreference(name, fallback));
  useEffect(() => {
    const refresh = (): void => setValue(() => readPreference(name, fallback));
    listeners.add(refresh);
    return () => void listeners.delete(refresh);
  }, [name]);
  return [value, (next) => writePreference(name, next)];
}
