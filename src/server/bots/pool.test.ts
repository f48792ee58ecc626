import { expect, test } from 'vitest';
import { budgetAmong } from './pool.ts';

test.each([
  [1, 400],
  [4, 400],
  [16, 100],
  [1000, 20],
])('with %i champions to a thread, each thinks for %i ms', (asked, ms) => {
  expect(budgetAmong(asked)).toEqual({ ms });
});
