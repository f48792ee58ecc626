import { expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { upTo } from '../engine/lists.ts';
import { Futures } from './futures.ts';

test("a future can be lived again, and one seat's rolls do not depend on how many another makes", () => {
  const futures = new Futures(2, seededChance(1));
  const rolls = (future: number, others: number) => {
    futures.enter(future);
    for (let roll = 0; roll < others; roll++) futures.streams[0].below(6);
    return upTo(20).map(() => futures.streams[1].below(6));
  };
  expect(rolls(4, 3)).toEqual(rolls(4, 0));
  expect(rolls(5, 0)).not.toEqual(rolls(4, 0));
});

test('two dice cover their 36 results evenly', () => {
  const futures = new Futures(1, seededChance(1));
  const counts = Array(36).fill(0);
  for (const future of upTo(3600)) {
    futures.enter(future);
    counts[futures.streams[0].below(6) * 6 + futures.streams[0].below(6)]++;
  }
  // Independent rolls would stray by 10 on average, and by about 25 at worst.
  expect(counts.filter((count) => Math.abs(count - 100) > 8)).toEqual([]);
});
