import { expect, test } from 'vitest';
import { upTo } from '../engine/lists.ts';
import { fitWeights } from './fit.ts';
import { chancesOf } from './forecast.ts';

const races = (count: number, rows: number[][], outcome: number[]) => upTo(count).map(() => ({ rows, outcome }));

test('a contender that wins three times in four is given odds of 3 to 1, and an idle feature no weight', () => {
  const rows = [
    [1, 5],
    [0, 5],
  ];
  const { weights } = fitWeights([...races(3000, rows, [0]), ...races(1000, rows, [1])]);
  expect(weights[0]).toBeCloseTo(Math.log(3), 1);
  expect(weights[1]).toBeCloseTo(0);
});

test('the lower places count too', () => {
  const rows = [[0], [1], [0]];
  // The second row wins a third of the time, like the others, but otherwise always comes last.
  const orders = [
    [1, 0, 2],
    [0, 2, 1],
    [2, 0, 1],
  ];
  expect(fitWeights(orders.flatMap((order) => races(100, rows, order.slice(0, 1)))).weights[0]).toBeCloseTo(0);
  expect(fitWeights(orders.flatMap((order) => races(100, rows, order))).weights[0]).toBeLessThan(-0.5);
});

test('a forecast turns weights into chances, and gives none to a contender that is out', () => {
  const forecast = { weights: [Math.log(3)], rows: () => [{ lead: 1 }, null, { lead: 0 }], outcome: () => [] };
  expect(chancesOf(forecast, {})).toEqual([expect.closeTo(0.75), 0, expect.closeTo(0.25)]);
});
