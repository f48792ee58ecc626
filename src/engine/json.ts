type Operation = { op: 'add' | 'replace'; path: string; value: unknown } | { op: 'remove'; path: string };

/** A JSON Patch (RFC 6902), with the three operations that a comparison gives. */
export type Patch = Operation[];

/**
 * The patch from one value to another. It shares nothing with either. A server makes several after each move and
 * applies thousands to open a race, and a general library took several times as long over both.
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
  else patch.push({ op: before === undefined ? 'add' : 'replace', path: pathOf(keys), value: copyOf(after) });
}

function copyOf(value: unknown): unknown {
  if (!isContainer(value)) return value;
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
      const escaped = String(key).replaceAll('~', '~0').replaceAll('/', '~1');
      next = { text: [path.text, escaped].join('/'), longer: new Map() };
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
  for (const operation of patch) {
    const keys = operation.path.split('/');
    let parent: unknown = value;
    for (let at = 1; at < keys.length - 1; at++) parent = childOf(parent, unescaped(keys[at]));
    if (keys.length < 2 || !operate(parent, unescaped(keys[keys.length - 1]), operation)) {
      throw new Error('a change does not fit the position before it');
    }
  }
}

function unescaped(key: string): string {
  return key.includes('~') ? key.replaceAll('~1', '/').replaceAll('~0', '~') : key;
}

function childOf(parent: unknown, key: string): unknown {
  return isContainer(parent) && Object.hasOwn(parent, key) ? parent[key] : undefined;
}

/** False, with nothing changed, if the operation does not fit. */
function operate(parent: unknown, key: string, operation: Operation): boolean {
  const { op } = operation;
  const value = op === 'remove' ? undefined : copyOf(operation.value);
  if (op !== 'remove' && value === undefined) return false;
  if (op !== 'add' && childOf(parent, key) === undefined) return false;
  if (Array.isArray(parent)) {
    const at = Number(key);
    if (!(Number.isInteger(at) && at >= 0 && at <= parent.length)) return false;
    if (op === 'replace') parent[at] = value;
    else if (op === 'add') parent.splice(at, 0, value);
    else parent.splice(at, 1);
    return true;
  }
  if (!isContainer(parent) || key === '__proto__') return false;
  if (op === 'remove') delete parent[key];
  else parent[key] = value;
  return true;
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
