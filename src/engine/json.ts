import jsonPatch, { type Operation } from 'fast-json-patch';

/** A JSON Patch (RFC 6902). */
export type Patch = Operation[];

export function difference(before: object, after: object): Patch {
  return jsonPatch.compare(before, after);
}

/**
 * Changes `value` in place, and throws if the patch was made for something else. It shares nothing with the patch
 * afterwards, so the patch can be used again.
 */
export function applyPatch(value: object, patch: Patch): void {
  try {
    jsonPatch.applyPatch(value, copyJson(patch), true);
  } catch (cause) {
    throw new Error('a change does not fit the position before it', { cause });
  }
}

export function copyJson<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value));
}

/** Equality as JSON: the order of keys does not matter, and a key set to undefined is absent. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isContainer(a) || !isContainer(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  for (const key in b) if (b[key] !== undefined && !Object.hasOwn(a, key)) return false;
  return true;
}

function isContainer(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
