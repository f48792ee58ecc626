import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, copyJson } from '../../engine/json.ts';
import { News, Shown } from './news.ts';

/** Few shapes, so that what a seat alone sees often stays in place while the open view changes round it. */
const leaf = fc.constantFrom(null, 1, [], [1], [1, 2], { a: 1 }, { a: [1] }, { 0: 1 });
const open = fc.record({ a: leaf, ab: leaf, list: fc.array(leaf, { maxLength: 2 }) }, { requiredKeys: ['list'] });
const secrets = fc.record({ a: leaf, list: fc.array(leaf, { maxLength: 2 }) }, { requiredKeys: [] });

test('whatever the views, each onlooker is sent a patch from its own last view to its own next one', async () => {
  await fc.assert(
    fc.property(fc.array(fc.tuple(open, secrets), { minLength: 2, maxLength: 5 }), (positions) => {
      const races: any[] = positions.map(([spectator, own]) => ({
        record: { opening: { events: [] }, entries: [] },
        view: (viewer: unknown) => copyJson({ ...spectator, ...(viewer === 0 && own), viewer }),
      }));
      const onlookers = [0, 1, 'spectator'] as const;
      let before = new Shown(races[0]);
      const held = onlookers.map((onlooker) => copyJson(before.view(races[0], onlooker)));
      for (const race of races.slice(1)) {
        const after = new Shown(race);
        const news = new News(race, before, after);
        onlookers.forEach((onlooker, at) => applyPatch(held[at], JSON.parse(`{${news.fieldsFor(onlooker)}`).patch));
        expect(held).toEqual(onlookers.map(race.view));
        before = after;
      }
    }),
    { numRuns: 2000 },
  );
});
