import { expect, test } from 'vitest';
import { upTo } from '../../engine/lists.ts';
import { onTrack, RING } from './race.fixture.ts';
import { finishingPoints } from './scoring.ts';

test.each([
  [[9, 7, 4, 3, 2, 1]],
  [[11, 9, 6, 5, 4, 3, 2, 1]],
  [[13, 11, 8, 7, 6, 5, 4, 3, 2, 1]],
  [[15, 13, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]],
])('a field scores %j', (points) => {
  expect(upTo(points.length).map((place) => finishingPoints(place + 1, points.length))).toEqual(points);
});

test('the first across the line on laps 1 and 2 scores a bonus, and keeps it after retiring', () => {
  const { rules, state, plot, drive, pay } = onTrack([{ at: [5, 0, 13] }, { at: [5, 0, 11] }]);
  plot(20, 60);
  drive();
  drive();
  Object.assign(state.cars[0], { speed: 0, stalls: 1 });
  Object.assign(state.cars[1], { speed: 0, stalls: 1 });
  plot(80, 80);
  pay({ wear: 0, roll: 'dice' }, 1, 1);
  pay({ wear: 0, roll: 'dice' }, 1, 1);
  expect(rules.result(state)).toEqual({ winners: [0], scores: [1, 0] });
});

test('cars rank in the order they cross, lap 3 has no bonus, and a team scores its sum', () => {
  const last = { lap: 3, speed: 100 };
  const { rules, state, plot, drive } = onTrack(
    [
      { at: [5, 0, 12], ...last },
      { at: [5, 0, 11], ...last },
      { at: [5, 1, 13], ...last },
    ],
    {},
    [2, 1],
  );
  state.lapOrders = [[2], [1], []];
  plot(100, 100, 60);
  for (const _ of state.cars) drive();
  expect(state.lapOrders[2]).toEqual([2, 0, 1]);
  expect(rules.result(state)).toEqual({ winners: [1], scores: [4 + 1 + 1, 6 + 1] });
});

test('of teams level on points, the one with the best-placed car wins', () => {
  const { rules, state, plot, drive } = onTrack([
    { at: [5, 0, 12], lap: 3 },
    { at: [5, 0, 13], lap: 3 },
  ]);
  state.lapOrders = [[0], [0], []];
  plot(60, 60);
  drive();
  drive();
  expect(rules.result(state)).toEqual({ winners: [1], scores: [5, 5] });
});

test.each([
  [3, 'over'],
  [2, 'pay'],
])('a corner past the line on lap %i of 3 leads to "%s"', (lap, phase) => {
  const track = {
    ...RING,
    marks: [
      {
        kind: 'limit',
        value: 20,
        spaces: [
          [0, 0, 0],
          [0, 1, 0],
        ],
      },
    ],
  };
  const { state, plot, drive } = onTrack([{ at: [5, 0, 13], lap }], { track });
  plot(60);
  drive();
  expect(state.phase).toBe(phase);
});
