import jsonPatch, { type Operation } from 'fast-json-patch';

/** A JSON Patch (RFC 6902). */
export type Patch = Operation[];

/**
 * The patch from one value to another. It shares nothing with either. A server makes one for each viewer after each
 * move, and the library's own comparison took a sixth of its time.
 */
export function difference(before: object, after: object): Patch {
  const patch: Patch = [];
  compare(before, after, [], patch);
  return patch;
}

type Key = string | number;

/** Called only for values that are not identical. `keys` leads to them, and is spelt out only when they differ. */
function compare(before: unknown, after: unknown, keys: Key[], patch: Patch): void {
  if (Array.isArray(before) && Array.isArray(after)) compareLists(before, after, keys, patch);
  else if (isRecord(before) && isRecord(after)) compareRecords(before, after, keys, patch);
  else if (after === undefined) patch.push({ op: 'remove', path: pathOf(keys) });
  else {
    const value = isContainer(after) ? copyContainer(after) : after;
    patch.push({ op: before === undefined ? 'add' : 'replace', path: pathOf(keys), value });
  }
}

function copyContainer(value: object): object {
  return Array.isArray(value) && !value.some(isContainer) ? value.slice() : copyJson(value);
}

function compareAt(key: Key, before: unknown, after: unknown, keys: Key[], patch: Patch): void {
  if (before === after) return;
  keys.push(key);
  compare(before, after, keys, patch);
  keys.pop();
}

function compareLists(before: readonly unknown[], after: readonly unknown[], keys: Key[], patch: Patch): void {
  for (let at = before.length - 1; at >= after.length; at--) compareAt(at, before[at], undefined, keys, patch);
  for (let at = 0; at < after.length; at++) {
    compareAt(at, at < before.length ? before[at] : undefined, after[at], keys, patch);
  }
}

function compareRecords(before: Fields, after: Fields, keys: Key[], patch: Patch): void {
  let unmatched = 0;
  for (const key in before) if (before[key] !== undefined) unmatched++;
  for (const key in after) {
    const old = before[key];
    if (old !== undefined) unmatched--;
    compareAt(key, old, after[key], keys, patch);
  }
  if (unmatched === 0) return;
  for (const key in before) if (!Object.hasOwn(after, key)) compareAt(key, before[key], undefined, keys, patch);
}

interface Path {
  text: string;
  longer: Map<Key, Path>;
}

/** Views have few paths, and a record holds each many times over. Each is spelt once, and then shared. */
const ROOT: Path = { text: '', longer: new Map() };
const MAX_PATHS = 50_000;
let paths = 0;

function pathOf(keys: readonly Key[]): string {
  let path = ROOT;
  for (const key of keys) {
    let next = path.longer.get(key);
    if (!next) {
      next = { text: [path.text, jsonPatch.escapePathComponent(String(key))].join('/'), longer: new Map() };
      path.longer.set(key, next);
      if (++paths % MAX_PATHS === 0) ROOT.longer.clear();
    }
    path = next;
  }
  return path.text;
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
  if (Array.isArray(a)) return Array.isArray(b) && sameLists(a, b);
  return isContainer(a) && isRecord(b) && sameRecords(a, b);
}

function sameLists(a: readonly unknown[], b: readonly unknown[]): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !sameJson(a[at], b[at])) return false;
  return true;
}

function sameRecords(a: Fields, b: Fields): boolean {
  let unmatched = 0;
  for (const key in a) {
    const value = a[key];
    if (value !== b[key] && !sameJson(value, b[key])) return false;
    if (value !== undefined) unmatched++;
  }
  for (const key in b) if (b[key] !== undefined) unmatched--;
  return unmatched === 0;
}

type Fields = Record<string, unknown>;

function isRecord(value: unknown): value is Fields {
  return isContainer(value) && !Array.isArray(value);
}

function isContainer(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}
