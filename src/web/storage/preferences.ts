import { useLayoutEffect, useMemo, useState } from 'preact/hooks';

const PREFIX = 'paddock.v1.';
const listeners = new Set<(name: string) => void>();

export function readPreference<Value>(name: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? 'null') ?? fallback;
  } catch {
    return fallback;
  }
}

export function writePreference(name: string, value: unknown): void {
  localStorage.setItem(PREFIX + name, JSON.stringify(value));
  for (const listener of listeners) listener(name);
}

/** A setting of this browser's, shared by every component that names it. */
export function usePreference<Value>(name: string, fallback: Value): [Value, (value: Value) => void] {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const notice = (changed: string): void => {
      if (changed === name) setChanges((count) => count + 1);
    };
    listeners.add(notice);
    return () => void listeners.delete(notice);
  }, [name]);
  return [useMemo(() => readPreference(name, fallback), [name, changes]), (next) => writePreference(name, next)];
}
