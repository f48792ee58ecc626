import { describe, expect, test } from 'vitest';
import { onTrack, type Placed } from './race.fixture.ts';

const alone = (car: Partial<Placed>) => onTrack([{ at: [2, 0, 0], ...car }]);

test.each<[string, Partial<Placed>, number]>([
  ['from rest, start speed and 20', { speed: 0 }, 80],
  ['acceleration and 20', { speed: 80 }, 140],
  ['top speed and 20', { speed: 160 }, 180],
  ['no faster from inside a corner', { speed: 60, at: [1, 1, 1] }, 60],
  ['faster from the last space of a corner', { speed: 60, at: [1, 1, 2] }, 120],
  ['the last space is judged in its own lane', { speed: 60, at: [1, 0, 1] }, 120],
  ['start speed after a spin in a corner', { speed: 0, at: [1, 1, 0], status: 'spun' }, 80],
])('the fastest plot: %s', (_, car, fastest) => {
  const legal = alone(car).legal();
  expect([legal[0], legal.at(-1)]).toMatchObject([{ speed: 20 }, { speed: fastest }]);
});

test('plots are secret until all are in', () => {
  const { rules, state, plot } = onTrack([{ at: [2, 0, 0] }, { at: [2, 1, 0] }]);
  plot(60);
  expect([0, 1].map((seat) => rules.view(state, seat).cars[0].plot)).toEqual([60, 0]);
  plot(40);
  expect(rules.view(state, 1).cars[0].plot).toBe(60);
});

test('the leader moves first, then level cars by speed, then by the inside', () => {
  const places: Placed[] = [
    { at: [2, 0, 0] },
    { at: [2, 1, 0] },
    { at: [2, 1, 2] },
    { at: [2, 0, 2] },
    { at: [2, 1, 5] },
  ];
  const { state, plot } = onTrack(places);
  plot(40, 60, 40, 40, 20);
  expect(state.queue).toEqual([4, 3, 2, 1, 0]);
});

test('a car moves exactly one space for each 20 mph, never onto another', () => {
  const { plot, drive, drives, space } = onTrack([{ at: [2, 0, 0] }, { at: [2, 0, 2] }]);
  plot(60, 20);
  drive([2, 0, 3]);
  expect(drives().map(({ path }) => path.at(-1))).toEqual([space([2, 1, 3])]);
});

describe('the start', () => {
  test('6 or more gives 20 over start speed', () => {
    const { plot, pay, drive, where } = alone({});
    plot(80);
    pay({ wear: 0, roll: 'dice' }, 3, 3);
    drive();
    expect(where(0)[2]).toBe(4);
  });

  test('a stall stays put, and a second running retires the car', () => {
    const { state, plot, pay, where } = alone({ downforce: 'weak' });
    plot(80);
    pay({ wear: 0, roll: 'dice' }, 2, 3);
    expect([where(0), state.cars[0].speed, state.phase]).toEqual([[2, 0, 0], 0, 'plot']);
    plot(80);
    pay({ wear: 0, roll: 'dice' }, 1, 1);
    expect(state.cars[0].status).toBe('out');
  });

  test('getting away wipes a stall out', () => {
    const { state, plot, drive } = alone({ stalls: 1 });
    plot(60);
    drive();
    expect(state.cars[0].stalls).toBe(0);
  });
});

describe('the engine', () => {
  test.each<[string, Partial<Placed>, number, number[], object]>([
    ['acceleration holds on 5', { speed: 60 }, 120, [2, 3], { speed: 120, acceleration: 40 }],
    ['acceleration fails on 4', { speed: 60 }, 120, [2, 2], { speed: 100, acceleration: 20 }],
    ['nothing falls below 20', { speed: 60, acceleration: 20 }, 100, [1, 1], { speed: 80, acceleration: 20 }],
    ['top speed fails', { speed: 160 }, 180, [1, 3], { speed: 160, topSpeed: 140 }],
    ['Weak keeps the best two', { speed: 160, downforce: 'weak' }, 180, [1, 1, 4], { speed: 180 }],
    ['Strong keeps the worst two', { speed: 60, downforce: 'strong' }, 120, [6, 1, 3], { speed: 100 }],
    ['a second failure retires', { speed: 160, engineFailures: 1 }, 180, [1, 1], { status: 'out' }],
  ])('%s', (_, car, speed, dice, after) => {
    const { state, plot, pay } = alone(car);
    plot(speed);
    pay({ wear: 0, roll: 'dice' }, ...dice);
    expect(state.cars[0]).toMatchObject(after);
  });

  test("acceleration and top speed are each their own roll, and the team's skill replaces either", () => {
    const { state, plot, pay, payments } = onTrack(
      [{ at: [2, 0, 0], speed: 120, downforce: 'strong' }, { at: [0, 0, 0] }],
      {},
      [2],
    );
    state.teams[0].skill = 1;
    plot(180, 20);
    pay({ wear: 0, roll: 'skill' });
    expect(payments()).toEqual(['0 dice']);
    pay({ wear: 0, roll: 'dice' }, 6, 6, 6);
    expect([state.cars[0].speed, state.teams[0].skill, state.phase]).toEqual([180, 0, 'move']);
  });
});

describe('the brakes', () => {
  test.each([
    [120, []],
    [100, ['1', '0 dice', '0 skill']],
    [80, ['2', '1 dice', '1 skill']],
    [60, ['2 dice', '2 skill']],
    [40, ['3 dice spin', '3 skill spin']],
    [20, ['3 dice spin', '3 skill spin']],
  ])('from 160 to %i: %j', (speed, choices) => {
    const { plot, payments } = alone({ speed: 160 });
    plot(speed);
    expect(payments()).toEqual(choices);
  });

  test.each<[string, Partial<Placed>, number[], object]>([
    ['they hold on 5', {}, [1, 4], { wear: 15, deceleration: 40 }],
    ['a failure costs 1 wear and 20 deceleration', {}, [1, 3], { wear: 14, deceleration: 20, status: 'running' }],
    ['with no wear it spins', { wear: 0 }, [1, 3], { deceleration: 20, status: 'spun' }],
    ['a second failure retires', { brakeFailures: 1 }, [1, 3], { status: 'out' }],
    ['Strong keeps the best two', { downforce: 'strong' }, [1, 1, 4], { deceleration: 40 }],
    ['Weak keeps the worst two', { downforce: 'weak' }, [6, 1, 3], { deceleration: 20 }],
  ])('%s', (_, car, dice, after) => {
    const { state, plot, pay } = alone({ speed: 160, ...car });
    plot(100);
    pay({ wear: 0, roll: 'dice' }, ...dice);
    expect(state.cars[0]).toMatchObject(after);
  });

  test('skill stops no automatic spin', () => {
    const { state, plot, pay } = alone({ speed: 160 });
    plot(40);
    pay({ wear: 3, roll: 'skill', mishap: 'spin' });
    expect(state.cars[0]).toMatchObject({ status: 'spun', wear: 12, speed: 0 });
  });
});
