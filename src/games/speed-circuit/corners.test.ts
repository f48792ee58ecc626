import { describe, expect, test } from 'vitest';
import type { SpaceRef } from '../../track/file.ts';
import { previewPlot, routineDrive } from './previews.ts';
import { onTrack, type Placed, RING } from './race.fixture.ts';

/** A move that ends on the first space of the corner's outside lane, whose limit is 80. */
function intoCorner(speed: number, car: Partial<Placed> = {}) {
  const script = onTrack([{ at: [0, 1, 10 - speed / 20], speed, ...car }]);
  script.plot(speed);
  script.drive([1, 1, 0]);
  return script;
}

test.each([
  [80, []],
  [100, ['1', '0 dice', '0 skill']],
  [120, ['2', '1 dice', '1 skill']],
  [140, ['2 dice', '2 skill']],
  [160, ['0 crash']],
])('a limit of 80 at %i: %j', (speed, choices) => expect(intoCorner(speed).payments()).toEqual(choices));

test.each<[Partial<Placed>, number[], string]>([
  [{}, [4, 4], 'running'],
  [{}, [3, 4], 'spun'],
  [{}, [1, 4], 'spun'],
  [{}, [2, 2], 'out'],
  [{ downforce: 'strong' }, [1, 4, 4], 'running'],
  [{ downforce: 'weak' }, [6, 2, 2], 'out'],
])('Chance for %j on %j: %s', (car, dice, status) => {
  const { state, pay } = intoCorner(100, car);
  pay({ wear: 0, roll: 'dice' }, ...dice);
  expect(state.cars[0].status).toBe(status);
});

test('a car that can afford nothing spends its wear and at best spins', () => {
  const { state, pay } = intoCorner(140, { wear: 1 });
  pay({ wear: 1, roll: 'dice', mishap: 'spin', lastResort: true }, 6, 6);
  expect(state.cars[0]).toMatchObject({ status: 'spun', wear: 0 });
});

test.each<[string, SpaceRef, SpaceRef, string[]]>([
  ['from its first space adds 20', [0, 1, 8], [2, 0, 0], []],
  ['from part of the way along adds nothing', [0, 0, 9], [2, 0, 1], ['1', '0 dice', '0 skill']],
])('an arrow followed %s', (_, at, to, choices) => {
  const { plot, drive, payments } = onTrack([{ at, speed: 80 }]);
  plot(80);
  drive(to);
  expect(payments()).toEqual(choices);
});

describe('a margin', () => {
  test('is paid once a pass, and ends with the corner', () => {
    const { state, plot, pay, drive } = intoCorner(100);
    pay({ wear: 1 });
    plot(100);
    drive([2, 1, 2]);
    expect([state.phase, state.cars[0].wear, state.cars[0].margin]).toEqual(['plot', 14, 0]);
  });

  test('that grows costs only the difference', () => {
    const { state, plot, pay, drive, payments } = onTrack([
      { at: [1, 0, 0], speed: 100, margin: 20, cornerWear: 1, wear: 14 },
    ]);
    plot(100);
    drive([2, 0, 3]);
    expect(payments()).toEqual(['1', '0 dice', '0 skill']);
    pay({ wear: 1 });
    expect(state.cars[0].wear).toBe(13);
  });

  test('does not cover a corner that follows at once', () => {
    const { plot, drive, state } = onTrack([{ at: [3, 0, 1], speed: 80, margin: 20 }]);
    plot(80);
    drive();
    expect(state.move!.bills).toEqual([{ reason: 'corner', over: 20, after: 1 }]);
  });
});

test('the last space of a corner puts no limit on a car that starts there', () => {
  const { state, plot, drive } = onTrack([{ at: [1, 0, 1], speed: 100 }]);
  plot(140);
  drive();
  expect([state.phase, state.cars[0].wear]).toEqual(['plot', 15]);
});

describe('late braking', () => {
  test('20 over deceleration and then 20 more is checked as 60 over', () => {
    const { state, plot, pay, act, drive, payments } = onTrack([{ at: [0, 1, 6], speed: 160 }]);
    plot(100);
    pay({ wear: 1 });
    act({ type: 'brake', speed: 80 });
    drive([1, 1, 0]);
    expect(state.move!.bills).toEqual([{ reason: 'lateBraking', over: 60, after: 3 }]);
    // The row is 2 wear and a test, and the plot has paid 1 wear of it.
    expect(payments()).toEqual(['1 dice', '1 skill']);
    pay({ wear: 1, roll: 'dice' }, 3, 3);
    expect(state.cars[0]).toMatchObject({ speed: 80, wear: 13 });
  });

  test('is never free, and a spin happens in the space before the corner', () => {
    const { state, plot, pay, act, drive, where } = onTrack([{ at: [0, 1, 6], speed: 100, wear: 0 }]);
    plot(100);
    act({ type: 'brake', speed: 80 });
    drive([1, 1, 0]);
    pay({ wear: 0, roll: 'dice' }, 1, 1);
    expect([state.cars[0].status, where(0)[0], where(0)[2]]).toEqual(['spun', 0, 9]);
  });

  test.each<[SpaceRef, number[]]>([
    [
      [0, 1, 6],
      [100, 80, 60],
    ],
    [[0, 1, 0], []],
  ])('at 120 from %j may slow to %j', (at, speeds) => {
    const { plot, offered } = onTrack([{ at, speed: 120 }]);
    plot(120);
    expect(offered('brake')).toEqual(speeds.map((speed) => ({ type: 'brake', speed })));
  });

  /** At 160 on the last lap, four spaces from the flag, with a limit of 120 across the road. */
  function nearTheFlag(section: number, at: number) {
    const marks = [{ kind: 'limit', value: 120, spaces: [0, 1].map((lane) => [section, lane, at]) }];
    const script = onTrack([{ at: [5, 0, 10], speed: 160, lap: 3 }], { track: { ...RING, marks } });
    script.plot(160);
    return script;
  }

  test('for the last corner may be to a speed that would carry the car past the flag', () => {
    const { state, act, drive, pay, offered } = nearTheFlag(5, 12);
    expect(offered('brake')).toEqual([140, 120, 100, 80, 60, 40, 20].map((speed) => ({ type: 'brake', speed })));
    act({ type: 'brake', speed: 120 });
    drive();
    pay({ wear: 1 });
    expect(state.cars[0]).toMatchObject({ status: 'finished', wear: 14 });
  });

  test('is not for a corner beyond the flag', () => expect(nearTheFlag(0, 1).offered('brake')).toEqual([]));
});

describe('a spin', () => {
  test('happens on the space that caused it, and the car restarts with its margin void', () => {
    const { state, plot, drive, pay, act, where, space, legal } = onTrack([{ at: [0, 1, 8], speed: 100 }]);
    plot(100);
    drive([2, 1, 0]);
    pay({ wear: 0, roll: 'dice' }, 3, 3);
    expect([where(0), state.cars[0].speed, state.cars[0].margin]).toEqual([[1, 1, 0], 0, 0]);
    plot(60);
    expect(legal()).toHaveLength(2);
    act({ type: 'rejoin', space: space([1, 0, 0]) });
    drive([2, 0, 1]);
    expect(state.cars[0].wear).toBe(15);
  });

  test('blocks nobody', () => {
    const { plot, pay, drive, where } = onTrack([{ at: [2, 0, 3], status: 'spun' }, { at: [2, 0, 0] }]);
    plot(80, 60);
    pay({ wear: 0, roll: 'dice' }, 1, 1);
    drive([2, 0, 3]);
    expect(where(1)).toEqual(where(0));
  });

  test('rejoins after the cars in its row have moved, in the order of spinning', () => {
    const { state, plot } = onTrack([
      { at: [2, 0, 3], status: 'spun', spin: 2 },
      { at: [2, 1, 3], status: 'spun', spin: 1 },
      { at: [2, 0, 3] },
      { at: [2, 0, 2] },
    ]);
    plot(60, 20, 20, 60);
    expect(state.queue).toEqual([2, 1, 0, 3]);
  });

  test('waits for lapped cars that fill its row to move, and rejoins in the same turn', () => {
    const { state, plot, drive, legal } = onTrack([
      { at: [2, 0, 3], status: 'spun', lap: 2, spin: 1 },
      { at: [2, 0, 3], status: 'spun', lap: 2, spin: 2 },
      { at: [2, 0, 3] },
      { at: [2, 1, 3] },
    ]);
    plot(60, 60, 60, 40);
    drive();
    expect([state.turn, state.queue, legal().map(({ type }) => type)]).toEqual([1, [0, 1, 3], ['rejoin']]);
  });

  test('waits a turn if its row stays full', () => {
    const { state, plot, pay } = onTrack([{ at: [2, 0, 3], status: 'spun' }, { at: [2, 0, 3] }, { at: [2, 1, 3] }]);
    plot(60, 80, 80);
    pay({ wear: 0, roll: 'dice' }, 1, 1);
    pay({ wear: 0, roll: 'dice' }, 1, 1);
    expect([state.turn, state.cars[0].status]).toEqual([2, 'spun']);
  });
});

describe('previews', () => {
  test.each([
    [120, { now: { wear: 0 }, ahead: { price: 0 } }],
    [140, { now: { wear: 0 }, ahead: { wear: 1, rolls: 0 } }],
    [160, { now: { wear: 0 }, ahead: { wear: 2, rolls: 0 } }],
  ])('%i mph before a corner of 80, with 40 deceleration', (speed, preview) => {
    const { race, state } = onTrack([{ at: [0, 0, 9 - speed / 20], speed }]);
    expect(previewPlot(race, state.cars[0], speed)).toMatchObject(preview);
  });

  test.each([
    [80, true],
    [100, false],
  ])('into the corner at %i, a routine drive: %s', (speed, isRoutine) => {
    const { race, state, plot } = onTrack([{ at: [0, 0, 7], speed }]);
    plot(speed);
    expect(routineDrive(race, state) !== undefined).toBe(isRoutine);
  });
});
