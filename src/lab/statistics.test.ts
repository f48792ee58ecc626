import { expect, test } from 'vitest';
import { beyondLuck, chanceOfMeans, chanceOfRates, spreadOf, winRate } from './statistics.ts';

test.each([
  [50, 100, 0.4038, 0.5962],
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
])('the Wilson interval of %d in %d', (wins, entrants, low, high) => {
  expect(winRate(wins, entrants).interval).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

test('a spread of 2, 4, 4, 4, 5, 5, 7, 9', () => {
  expect(
    spreadOf(
      new Map([
        [9, 1],
        [4, 3],
        [2, 1],
        [5, 2],
        [7, 1],
      ]),
    ),
  ).toMatchObject({
    races: 8,
    mean: 5,
    deviation: expect.closeTo(Math.sqrt(32 / 7)),
    least: 2,
    median: 4.5,
    most: 9,
  });
});

test('a gap of 1.96 standard errors comes by luck one time in twenty', () => {
  const spread = (mean) => ({ mean, deviation: 10, races: 200 }) as any;
  expect(chanceOfMeans(spread(20), spread(21.96))).toBeCloseTo(0.05, 3);
  // Chi-squared with Yates's correction is 7.22.
  expect(chanceOfRates(winRate(40, 100), winRate(60, 100))).toBeCloseTo(0.0072, 4);
  expect(chanceOfRates(winRate(0, 100), winRate(0, 100))).toBe(1);
});

test.each([
  [[0.04], [true]],
  [
    [0.04, 0.5],
    [false, false],
  ],
  [
    [0.04, 0.01, 0.02],
    [true, true, true],
  ],
  [
    [0.04, 0.01, 0.03],
    [false, true, false],
  ],
])("Holm's method on %j", (chances, real) => expect(beyondLuck(chances)).toEqual(real));
