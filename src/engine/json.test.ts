import * as fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { applyPatch, copyJson, difference, type Patch, sameJson } from './json.ts';

test.each([
  [{ a: 1, b: [2] }, { b: [2], a: 1 }, true],
  [{ a: 1, b: undefined }, { a: 1 }, true],
  [{ a: null }, {}, false],
  [{ a: 1 }, { a: '1' }, false],
  [{ a: { b: 1 } }, { a: { b: 1, c: 2 } }, false],
  [[1, 2], [2, 1], false],
  [[1], [1, 1], false],
  [[], {}, false],
  [null, {}, false],
])('%j and %j are the same JSON: %s', (a, b, same) => {
  expect([sameJson(a, b), sameJson(b, a)]).toEqual([same, same]);
});

test('the difference between two values turns one into the other, even after being stored', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, true, false, 0, 1, 'a', ''),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b', 'a/b', '~', '0', 'length'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  await fc.assert(
    fc.property(value, value, (a, b) => {
      const patched = copyJson({ value: a });
      const patch = copyJson(difference({ value: a }, { value: b }));
      applyPatch(patched, patch);
      expect(patched).toEqual({ value: b });
      // Programs that use the API apply patches with a library of their own.
      expect(jsonPatch.applyPatch(copyJson({ value: a }), patch, true).newDocument).toEqual({ value: b });
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a patch shares nothing with what it was applied to', () => {
  const patch = difference({}, { cars: [1] });
  const view: any = {};
  applyPatch(view, patch);
  view.cars.push(2);
  expect(patch).toEqual([{ op: 'add', path: '/cars', value: [1] }]);
});

test.each<Patch[number]>([
  { op: 'replace', path: '/missing', value: 1 },
  { op: 'replace', path: '/cars/length', value: 1000 },
  { op: 'replace', path: '/cars/1000', value: 1 },
  { op: 'add', path: '/cars/2', value: 1 },
  { op: 'add', path: '/cars/0/fuel', value: 1 },
  { op: 'add', path: '/cars/0', value: undefined },
  { op: 'remove', path: '/cars/1' },
  { op: 'remove', path: '/cars/length' },
  { op: 'replace', path: '', value: 1 },
  { op: 'add', path: '/__proto__', value: { spoilt: 1 } },
  { op: 'add', path: '/__proto__/spoilt', value: 1 },
  { op: 'add', path: '/constructor/prototype/spoilt', value: 1 },
])('the patch %j does not fit and is refused', (change) => {
  const view = { cars: [1] };
  expect(() => applyPatch(view, [change])).toThrow();
  expect(view).toEqual({ cars: [1] });
  expect(view).not.toHaveProperty('spoilt');
});
