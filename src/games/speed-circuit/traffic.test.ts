import { describe, expect, test } from 'vitest';
import { onTrack, type Placed } from './race.fixture.ts';
import { speedCircuitOrders } from './standing-orders.ts';

/** The cars with a plot of 20 keep their lanes. */
function creep({ state, drive, where }: ReturnType<typeof onTrack>) {
  while (state.phase === 'move' && state.cars[state.queue[0]].plot === 20) {
    const [section, lane, at] = where(state.queue[0]);
    drive([section, lane, at + 1]);
  }
}

/** Car 0 has driven 2 of its spaces, and stands behind cars 1 and 2. */
function boxedIn(speed = 100, entries?: number[], car: Partial<Placed> = {}) {
  const script = onTrack([{ at: [2, 0, 0], speed, ...car }, { at: [2, 0, 2] }, { at: [2, 1, 2] }], {}, entries);
  script.plot(speed, 20, 20);
  creep(script);
  script.drive([2, 0, 2]);
  return script;
}

describe('Pass Through', () => {
  test('a blocked car may pass either car, collide or brake', () => {
    expect(boxedIn().legal()).toEqual([
      { type: 'pass', car: 1 },
      { type: 'pass', car: 2 },
      { type: 'collide' },
      { type: 'brake', speed: 40 },
    ]);
  });

  test('needs movement left to reach a free space', () => expect(boxedIn(60).offered('pass')).toEqual([]));

  test('is not allowed in a corner', () => {
    const script = onTrack([{ at: [2, 0, 11], speed: 100 }, { at: [3, 0, 0] }, { at: [3, 1, 0] }]);
    script.plot(100, 20, 20);
    creep(script);
    script.drive([3, 0, 0]);
    expect(script.legal().map(({ type }) => type)).toEqual(['collide', 'brake']);
  });

  test('is not offered while a lane is free', () => {
    const script = onTrack([{ at: [2, 0, 0], speed: 100 }, { at: [2, 0, 1] }]);
    script.plot(100, 20);
    creep(script);
    expect(script.legal().every((action) => action.type === 'drive' && !action.blocked)).toBe(true);
  });

  test.each([
    [{ wear: 1 }, [], { status: 'running', wear: 14 }, 6],
    [{ wear: 0, roll: 'dice' }, [3, 4], { status: 'running', wear: 15 }, 6],
    [{ wear: 0, roll: 'dice' }, [3, 3], { status: 'spun', wear: 15 }, 6],
    [{ wear: 0, roll: 'dice' }, [1, 1], { status: 'spun', wear: 14 }, 6],
    [{ wear: 0, roll: 'skill' }, [1, 3, 4], { status: 'running', wear: 15 }, 5],
  ] as const)('allowed, %j on %j', (payment, dice, after, skill) => {
    const { state, act, pay, drive, where } = boxedIn();
    act({ type: 'pass', car: 1 });
    act({ type: 'allow' });
    pay(payment, ...dice);
    if (after.status === 'running') drive([2, 0, 5]);
    expect(state.cars[0]).toMatchObject(after);
    expect([where(0)[2], state.teams[0].skill]).toEqual([after.status === 'running' ? 5 : 2, skill]);
  });

  test.each([
    ['dice', 'dice', [6, 3, 4, 6, 4, 3], ['running', 15, 'running', 15]],
    ['dice', 'dice', [6, 3, 3, 6, 4, 3], ['spun', 15, 'running', 15]],
    ['dice', 'dice', [6, 3, 4, 6, 1, 1], ['running', 15, 'spun', 14]],
    ['skill', 'dice', [3, 4, 6, 2, 2], ['running', 15, 'spun', 15]],
    ['dice', 'skill', [1, 6, 1, 3, 4], ['spun', 14, 'running', 15]],
  ] as const)('blocked, with %s against %s on %j', (passer, blocker, dice, after) => {
    const { state, rules, act, pay, payments } = boxedIn();
    act({ type: 'pass', car: 1 });
    expect(rules.waitingOn(state)).toEqual([1]);
    act({ type: 'block' });
    expect(payments()).toEqual(['0 dice', '0 skill']);
    pay({ wear: 0, roll: passer });
    pay({ wear: 0, roll: blocker }, ...dice);
    expect(state.cars.slice(0, 2).flatMap((car) => [car.status, car.wear])).toEqual(after);
    expect(state.teams.slice(0, 2).map((team) => team.skill)).toEqual(
      [passer, blocker].map((roll) => (roll === 'skill' ? 5 : 6)),
    );
  });

  test('a blocked attempt may be called off, and each other car tried once', () => {
    const { act, offered } = boxedIn();
    act({ type: 'pass', car: 1 });
    act({ type: 'block' });
    act({ type: 'withdraw' });
    expect(offered('pass')).toEqual([{ type: 'pass', car: 2 }]);
  });

  test('a team-mate always allows', () => {
    const { act, payments } = boxedIn(100, [2, 1]);
    act({ type: 'pass', car: 1 });
    expect(payments()).toEqual(['1', '0 dice', '0 skill']);
  });

  test('a lapped blocker who spins loses the move that it had still to make', () => {
    const { state, plot, act, pay } = onTrack([{ at: [2, 0, 0], lap: 2 }, { at: [2, 0, 1] }, { at: [2, 1, 1] }]);
    plot(60, 60, 60);
    act({ type: 'pass', car: 1 });
    act({ type: 'block' });
    pay({ wear: 0, roll: 'dice' });
    pay({ wear: 0, roll: 'dice' }, 6, 6, 6, 2, 2, 2);
    expect([state.cars[1].status, state.queue]).toEqual(['spun', [0, 2]]);
  });

  function behindTwoRows() {
    const rows: Placed[] = [{ at: [2, 0, 1] }, { at: [2, 1, 1] }, { at: [2, 0, 2] }, { at: [2, 1, 2] }];
    const script = onTrack([{ at: [2, 0, 0], speed: 80 }, ...rows]);
    script.plot(80, 20, 20, 20, 20);
    creep(script);
    script.drive([2, 0, 1]);
    return script;
  }

  test('a passer who spins at a second car does so beside the space before that car', () => {
    const { state, act, pay, where } = behindTwoRows();
    act({ type: 'pass', car: 1 });
    act({ type: 'allow' });
    pay({ wear: 1 });
    act({ type: 'pass', car: 3 });
    act({ type: 'allow' });
    pay({ wear: 0, roll: 'dice' }, 2, 2);
    expect([state.cars[0].status, where(0), where(3)]).toEqual(['spun', [2, 0, 2], [2, 0, 3]]);
  });

  test('each car passed is its own attempt', () => {
    const script = behindTwoRows();
    for (const car of [1, 4]) {
      script.act({ type: 'pass', car });
      script.act({ type: 'allow' });
      script.pay({ wear: 1 });
    }
    script.drive([2, 1, 4]);
    expect(script.state.cars[0].wear).toBe(13);
  });
});

test.each([
  [[6, 6], 'spun'],
  [[2, 2], 'out'],
])('a collision on %j leaves the car %s, and the other unharmed', (dice, status) => {
  const { state, act, pay, where } = boxedIn();
  act({ type: 'collide' });
  pay({ wear: 0, roll: 'dice', mishap: 'spin' }, ...dice);
  expect([state.cars[0].status, where(0), state.cars[1].status]).toEqual([status, [2, 0, 2], 'running']);
});

test('braking for a blockage stops behind it, and the next turn starts from the new speed', () => {
  const { state, act, pay } = boxedIn();
  act({ type: 'brake', speed: 40 });
  expect(state.move!.bills[0].over).toBe(40);
  pay({ wear: 2 });
  expect([state.phase, state.cars[0].speed]).toEqual(['plot', 40]);
});

test('a car that is blocked where it stands may brake to 0, and then starts from rest', () => {
  const { state, plot, act, pay, drive, legal } = onTrack([
    { at: [2, 0, 0], lap: 2, speed: 20, acceleration: 20 },
    { at: [2, 0, 1] },
    { at: [2, 1, 1] },
  ]);
  plot(20, 60, 60);
  act({ type: 'brake', speed: 0 });
  pay({ wear: 1 });
  drive();
  drive();
  expect([state.cars[0].speed, legal().at(-1)]).toEqual([0, { type: 'plot', car: 0, speed: 80 }]);
});

describe('the slipstream', () => {
  const lengths = ({ drives }: ReturnType<typeof onTrack>) => [...new Set(drives().map(({ path }) => path.length))];
  const pair = (follower: number, leader: number, at: Placed['at'] = [5, 0, 0]) => {
    const script = onTrack([
      { at, speed: follower },
      { at: [at[0], 0, at[2] + 1], speed: leader, topSpeed: 180 },
    ]);
    script.plot(follower, leader);
    return script;
  };

  test.each([
    [120, 120, [6, 7]],
    [120, 180, [6, 7, 8]],
    [100, 140, [5]],
    [140, 120, [7]],
  ])('at %i behind %i: %j spaces', (follower, leader, spaces) => {
    const script = pair(follower, leader);
    script.drive();
    expect(lengths(script)).toEqual(spaces);
  });

  test('needs the same lane', () => {
    const script = pair(120, 140, [5, 1, 0]);
    script.drive();
    expect(lengths(script)).toEqual([6]);
  });

  test("may enter a corner, which is charged at the car's own speed", () => {
    const script = pair(120, 120, [2, 0, 5]);
    script.drive([3, 0, 0]);
    script.pay({ wear: 1 });
    script.drive([3, 1, 0]);
    script.pay({ wear: 1 });
    expect(script.state.cars[0]).toMatchObject({ speed: 120, wear: 14 });
  });

  test('may leave a corner', () => {
    const script = pair(120, 120, [0, 0, 5]);
    script.drive([1, 1, 2]);
    script.pay({ wear: 2 });
    script.drive([2, 0, 0]);
    expect(script.events).toContainEqual(expect.objectContaining({ type: 'slipstream', car: 0, spaces: 1 }));
  });

  test('is given by a lapped car that has yet to move', () => {
    const script = onTrack([
      { at: [5, 0, 0], speed: 120, lap: 2 },
      { at: [5, 0, 1], speed: 100 },
    ]);
    script.plot(120, 120);
    expect(lengths(script)).toEqual([6, 7]);
  });

  test('is lost when the leader spins', () => {
    const script = pair(120, 120, [2, 0, 5]);
    script.drive([3, 0, 0]);
    script.pay({ wear: 0, roll: 'dice' }, 3, 3);
    expect(lengths(script)).toEqual([6]);
  });

  test('is lost when the leader brakes late to below the follower', () => {
    const script = pair(120, 120, [2, 0, 5]);
    script.act({ type: 'brake', speed: 100 });
    script.drive();
    script.pay({ wear: 1 });
    expect(lengths(script)).toEqual([6]);
  });

  test('is taken by a standing order only when that says so', () => {
    const script = pair(120, 140);
    script.drive();
    const { rules, state, legal } = script;
    const follow = (order: string, answer: string) =>
      speedCircuitOrders.find(({ id }) => id === order)!.follow(answer, { rules, state, seat: 0, legal: legal() });
    expect(follow('slipstream', 'take')).toMatchObject({ path: { length: 7 } });
    expect(follow('drive', 'free')).toBeUndefined();
  });
});
