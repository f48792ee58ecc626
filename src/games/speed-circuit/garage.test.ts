import { describe, expect, test } from 'vitest';
import { upTo } from '../../engine/lists.ts';
import { STANDARD_CHARTS } from './charts.ts';
import { oddsOf } from './dice.ts';
import { buildFrom } from './garage.ts';
import { speedCircuit } from './index.ts';
import { onTrack, RING, scripted } from './race.fixture.ts';

describe('teams', () => {
  test.each([
    [{ players: 6 }, 'entry'],
    [{ players: 7 }, 'garage'],
    [{ players: 7, twoCars: true }, 'entry'],
  ])('with %j the race opens at the %s', (options, phase) => expect(scripted(options).state.phase).toBe(phase));

  test('a pair gets 5 and 4 points and a lone car 5, each in every possible way', () => {
    const { state, act, legal } = scripted({ players: 2, wingedCars: false });
    act({ type: 'enter', cars: 2 });
    act({ type: 'enter', cars: 1 });
    expect(state.cars.map((car) => [car.seat, car.buildPoints])).toEqual([
      [0, 5],
      [0, 4],
      [1, 5],
    ]);
    expect(legal()).toHaveLength(51);
    act(legal()[0]);
    expect(legal()).toHaveLength(45);
  });

  test('a winged car has three settings, and builds stay secret until the last is in', () => {
    const { rules, state, act, legal } = scripted({ players: 2, twoCars: false });
    expect(legal()).toHaveLength(153);
    act({ type: 'build', build: buildFrom([2, 0, 1, 2, 0], 'weak') });
    expect(rules.view(state, 1).cars[0]).toMatchObject({ build: null, topSpeed: 0 });
    act(legal()[0]);
    expect(rules.view(state, 1).cars[0]).toMatchObject({
      startSpeed: 80,
      acceleration: 20,
      deceleration: 40,
      topSpeed: 180,
      wear: 12,
    });
  });

  test.each([
    [{ laps: 3 }, 6, 15],
    [{ laps: 1 }, 2, 5],
    [{ track: 'hochwald' }, 6, 15],
    [{ track: 'hochwald', laps: 2 }, 4, 10],
  ])('%j gives %i skill and %i wear', (options, skill, wear) => {
    const { state, act } = scripted({ players: 1, twoCars: false, ...options });
    act({ type: 'build', build: buildFrom([1, 1, 1, 1, 1], 'normal') });
    expect([state.teams[0].skill, state.cars[0].wear]).toEqual([skill, wear]);
  });
});

describe('the grid', () => {
  function built(...startPoints: number[]) {
    const script = scripted({ players: startPoints.length, twoCars: false });
    for (const points of startPoints)
      script.act({ type: 'build', build: buildFrom([points, 2 - points, 1, 1, 1], 'normal') });
    return script;
  }

  test('start speed sets the groups, and group 4 is asked first', () => {
    const { state, act, where } = built(2, 0, 1);
    expect(state.cars.map((car) => car.gridGroup)).toEqual([2, 4, 3]);
    expect(state.queue).toEqual([1, 2, 0]);
    act({ type: 'stay' });
    act({ type: 'stay' });
    act({ type: 'promote' });
    expect(state.cars[0]).toMatchObject({ gridGroup: 1, wear: 14 });
    expect([0, 2, 1].map(where)).toEqual([
      [5, 0, 13],
      [5, 1, 13],
      [5, 0, 12],
    ]);
  });

  test('a car moves up one group only, skill buys Advantage, and ties roll off', () => {
    const { state, act, pay } = built(0, 1, 1);
    act({ type: 'promote' });
    act({ type: 'stay' });
    act({ type: 'stay' });
    pay({ wear: 0, roll: 'skill' }, 1, 6, 4);
    pay({ wear: 0, roll: 'dice' }, 3, 4);
    // 7 each, then 4 each, then 2 against 12.
    pay({ wear: 0, roll: 'dice' }, 5, 2, 2, 2, 1, 3, 1, 1, 6, 6);
    expect(state.cars.map((car) => car.gridPlace)).toEqual([1, 3, 2]);
    expect(state.teams.map((team) => team.skill)).toEqual([5, 6, 6]);
  });

  test('24 cars fit on it', () => {
    const { race } = scripted({ players: 12, twoCars: true });
    expect(new Set(race.board.grid).size).toBe(24);
  });
});

describe('charts', () => {
  test.each([
    ['chance', 'plain', [41.7, 41.7, 16.7]],
    ['chance', 'advantage', [68.1, 26.9, 5.1]],
    ['chance', 'disadvantage', [19.4, 44.9, 35.6]],
    ['brakes', 'advantage', [94.9, 0, 5.1]],
    ['topSpeed', 'disadvantage', [64.4, 0, 35.6]],
    ['start', 'plain', [72.2, 0, 27.8]],
    ['passThrough', 'plain', [58.3, 38.9, 2.8]],
    ['passThrough', 'disadvantage', [31.9, 60.6, 7.4]],
  ] as const)('%s, %s: %j', (table, edge, percents) => {
    const { good, spin, bad } = oddsOf(STANDARD_CHARTS, table, edge);
    expect([good, spin, bad].map((share) => Math.round(share * 1000) / 10)).toEqual(percents);
  });

  test("a club's own chart is played, and sets the odds", () => {
    const charts = { cornering: [[{ wear: 3, roll: true }]], chance: { safe: 3, spin: 2 } };
    const { race, state, plot, drive, pay } = onTrack([{ at: [0, 1, 5], speed: 100 }], { charts });
    plot(100);
    drive([1, 1, 0]);
    pay({ wear: 3, roll: 'dice' }, 1, 2);
    expect(state.cars[0]).toMatchObject({ status: 'running', wear: 12 });
    expect(oddsOf(race.charts, 'chance', 'plain').good).toBeCloseTo(35 / 36);
  });

  const marked = (...marks: object[]) => ({ track: { ...RING, marks } });
  test.each([
    [{ charts: { cornering: [] } }, /charts.cornering/],
    [{ charts: { chance: { safe: 5, spin: 8 } } }, /charts.chance/],
    [{ charts: { slipstream: { one: 110, two: 180 } } }, /multiple of 20/],
    [{ laps: 1_000_000 }, /laps/],
    [marked({ kind: 'limit', value: 70, spaces: [[1, 0, 0]] }), /section 2, lane 1, space 1 must be a multiple of 20/],
    [
      marked({
        kind: 'arrow',
        spaces: [
          [0, 0, 0],
          [0, 0, 5],
        ],
      }),
      /takes a step that no car can/,
    ],
    [marked({ kind: 'stall', spaces: [[0, 0, 0]] }), /no "stall" mark/],
    [{ track: { ...RING, marks: [], sections: upTo(2).map(() => ({ lanes: [9, 9], length: 1 })) } }, /at least 26/],
  ])('bad options are refused: case %#', (options, cause) => {
    expect(() => speedCircuit.configure({ players: 2, ...options })).toThrow(cause);
  });
});
