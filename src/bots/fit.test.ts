import { expect, test } from 'vitest';
import { seededChance } from '../engine/chance.ts';
import { upTo } from '../engine/lists.ts';
import { fitNetwork, meanLoss, weightsOf } from './fit.ts';
import { chancesOf, networkOf } from './forecast.ts';

const races = (count: number, rows: number[][], outcome: number[]) =>
  upTo(count).map(() => ({ rows: rows.map((row) => Float64Array.from(row)), outcome }));
const fitted = (examples: ReturnType<typeof races>, hiddenUnits = 0) =>
  fitNetwork(examples, { hiddenUnits, passes: 30, shrinkage: 0 }, seededChance(1));

test('a contender that wins three times in four is given odds of 3 to 1, and an idle feature no weight', () => {
  const rows = [
    [1, 0],
    [0, 0],
  ];
  const network = fitted([...races(3000, rows, [0]), ...races(1000, rows, [1])]);
  expect(network[0]).toBeCloseTo(Math.log(3), 1);
  expect(network[1]).toBeCloseTo(0);
});

test('the lower places count too', () => {
  const rows = [[0], [1], [0]];
  // The second row wins a third of the time, like the others, but otherwise always comes last.
  const orders = [
    [1, 0, 2],
    [0, 2, 1],
    [2, 0, 1],
  ];
  expect(fitted(orders.flatMap((order) => races(1000, rows, order.slice(0, 1))))[0]).toBeCloseTo(0, 1);
  expect(fitted(orders.flatMap((order) => races(1000, rows, order)))[0]).toBeLessThan(-0.5);
});

test('hidden units learn what no weighted sum can, and still know it once written down', () => {
  // The first row wins when its two features agree.
  const examples = [-1, 1].flatMap((a) => [-1, 1].flatMap((b) => races(500, [[a, b], []], [a === b ? 0 : 1])));
  expect(meanLoss(fitted(examples), examples)).toBeCloseTo(Math.log(2), 2);
  expect(meanLoss(networkOf(weightsOf(fitted(examples, 8), ['a', 'b'])), examples)).toBeLessThan(0.05);
});

test('a forecast turns weights into chances, and gives none to a contender that is out', () => {
  // The hidden unit adds log 2 for each point of lead over 1, so a lead of 2 has odds of 3 x 3 x 2 to 1.
  const network = networkOf({ direct: { lead: Math.log(3) }, hidden: [[Math.log(2), -1, 1]] });
  const forecast = { network, rows: () => [{ lead: 2 }, null, { lead: 0 }], outcome: () => [] };
  expect(chancesOf(forecast, {})).toEqual([expect.closeTo(18 / 19), 0, expect.closeTo(1 / 19)]);
});
