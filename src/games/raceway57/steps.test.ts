import { describe, expect, test } from 'vitest';
import { FAR, position, wreckAt } from './race.fixture.ts';

describe('a move', () => {
  test('of one step goes ahead, diagonally or sideways, and never back or nowhere', () => {
    const race = position(['front 3:3', FAR]).roll(1);
    expect(race.reach()).toEqual({ 'front 2:3': 1, 'front 4:3': 1, 'front 2:4': 1, 'front 3:4': 1, 'front 4:4': 1 });
    expect(race.kinds()).toEqual(['move']);
  });

  test('in a turn goes to whatever covers the point past the front edge', () => {
    // The front edge is 3/8 of the way round: within the third of lane 2's sevenths and the fourth of lane 4's ninths.
    expect(position(['turn1 3:3', FAR]).roll(1).reach()).toEqual({ 'turn1 2:3': 1, 'turn1 3:4': 1, 'turn1 4:4': 1 });
  });

  test('may use less than the die or the card, but no more', () => {
    const start = () => position(['back 3:1', FAR], { hands: [[4]] });
    for (const race of [start().roll(4), start().card(4)]) {
      expect([2, 3, 4, 5, 6].map((column) => race.reach()[`back 3:${column}`])).toEqual([1, 2, 3, 4, undefined]);
    }
  });

  test('comes from one die or one card: neither can be changed or added to', () => {
    expect(
      position(['back 3:1', FAR], { hands: [[2, 3]] })
        .roll(1)
        .kinds(),
    ).toEqual(['move']);
    expect(
      position(['back 3:1', FAR], { hands: [[2, 3]] })
        .card(2)
        .kinds(),
    ).toEqual(['move']);
  });

  test('may be all diagonals', () => {
    expect(position(['front 1:1', FAR]).roll(4).reach()['front 5:5']).toBe(4);
  });

  test('needs a step straight ahead between two sideways steps', () => {
    const reach = position(['front 1:1', FAR]).roll(6).reach();
    expect(reach['front 2:1']).toBe(1);
    expect(reach['front 3:1']).toBeUndefined();
    // Sideways, diagonal, sideways would get here.
    expect(reach['front 4:2']).toBeUndefined();
    // Two columns allow three sideways steps at most, or two and a diagonal: never four lanes over.
    expect([reach['front 4:3'], reach['front 5:3']]).toEqual([3, undefined]);
  });

  test('may go sideways again on the next turn', () => {
    const race = position(['front 1:1', FAR]).roll(1).go('front 2:1').roll(1).go('turn2 5:6');
    expect(race.roll(1).reach()['front 3:1']).toBe(1);
  });

  test.each([
    ['a running car', 'front 2:2'],
    ['a wreck', wreckAt('front 2:2')],
    ['a finisher', { at: 'front 2:2', lap: 4 }],
  ])('neither stops on nor passes through %s', (_, other) => {
    const race = position(['front 1:1', 'front 1:2', other, 'front 2:1']);
    expect(race.legal()).toEqual([{ type: 'pass' }]);
  });

  test('squeezes diagonally between two cars', () => {
    expect(position(['front 1:1', 'front 1:2', 'front 2:1']).roll(1).reach()).toEqual({ 'front 2:2': 1 });
  });

  test('is passed for nothing by a car that is boxed in', () => {
    const race = position(['front 1:1', 'front 1:2', 'front 2:2', 'front 2:1'], { hands: [[2, 'wild']] });
    expect(race.legal()).toEqual([{ type: 'pass' }]);
    race.play({ type: 'pass' });
    expect([race.gauges(), race.state.hands[0], race.state.mover]).toEqual([[7, 7, 7, 7], [2, 'wild'], 1]);
  });

  test('is passed when the roll is too low to get clear', () => {
    const boxed = () => position(['back 1:3', 'back 1:4', 'back 2:4', 'back 2:3']);
    expect(boxed().roll(1).legal()).toEqual([{ type: 'pass' }]);
    expect(boxed().roll(2).reach()).toEqual({ 'back 1:5': 2 });
  });
});

describe('a Drop Down', () => {
  test.each(['turn1', 'turn2'])('in %s takes one step from the outside lane to the inside, or is ignored', (turn) => {
    const reach = position([`${turn} 5:2`, 'back 3:3'])
      .roll(1)
      .reach();
    expect(reach).toEqual({ [`${turn} 1:4`]: 1, [`${turn} 4:2`]: 1, [`${turn} 5:3`]: 1 });
  });

  test('can be taken in the middle of a move, and saves a step over the inside line', () => {
    const race = position(['front 5:10', FAR]).roll(4);
    expect(race.reach()).toMatchObject({ 'turn1 1:4': 3, 'turn1 1:5': 4 });
    expect(race.go('turn1 1:4').gauges()).toEqual([7, 7, 6, 7]);
    expect(race.told('drive')).toMatchObject([{ dropsDown: true }]);
    expect(position(['front 1:10', FAR]).roll(4).reach()['turn1 1:4']).toBe(4);
  });

  test('needs a step to spare', () => {
    expect(position(['front 5:10', FAR]).roll(2).reach()).not.toHaveProperty(['turn1 1:4']);
  });

  test('goes one way', () => {
    expect(position(['turn1 1:4', FAR]).roll(1).reach()).toEqual({ 'turn1 1:5': 1, 'turn1 2:5': 1 });
  });

  test.each(['turn1 4:3', 'turn1 3:4', 'turn1 2:4', 'turn1 1:4'])('is shut by a car or a wreck on %s', (at) => {
    for (const other of [at, wreckAt(at)]) {
      expect(position(['turn1 5:2', other, FAR]).roll(1).reach()).toEqual({ 'turn1 4:2': 1, 'turn1 5:3': 1 });
    }
  });

  test('is not shut by a car beside the arrow', () => {
    expect(position(['turn1 5:2', 'turn1 3:3', 'turn1 4:4']).roll(1).reach()['turn1 1:4']).toBe(1);
  });
});

describe('wrecks', () => {
  /** Car 0 has a turn, and then it is car 1's. */
  const nextTurn = (...cars: Parameters<typeof position>[0]) =>
    position([FAR, ...cars])
      .roll(1)
      .go('turn2 5:6');

  test('that would trap a car for good are towed away as its turn starts', () => {
    const race = nextTurn('turn1 1:1', wreckAt('turn1 1:2'), wreckAt('turn1 2:2', 2), wreckAt('back 3:3', 3));
    expect(race.cars.map((car) => car.towed)).toEqual([false, false, true, true, false]);
    expect(race.roll(1).reach()).toEqual({ 'turn1 1:2': 1, 'turn1 2:2': 1 });
  });

  test('stay when a running car is part of the trap', () => {
    const race = nextTurn('turn1 1:1', wreckAt('turn1 1:2'), 'turn1 2:2');
    expect([race.told('tow'), race.legal()]).toEqual([[], [{ type: 'pass' }]]);
  });

  test('stay when shuffling sideways over several turns gets round them', () => {
    const race = nextTurn('front 1:1', wreckAt('front 1:2'), wreckAt('front 2:2', 2), wreckAt('front 3:2', 3));
    expect(race.told('tow')).toEqual([]);
  });

  test('stay when a limping car in its stall could drive round them once repaired', () => {
    const cars = [FAR, { at: 'stall 2', fuel: 0 }, wreckAt('back 1:6'), wreckAt('back 1:7', 2)];
    const race = position(cars, { options: { shortLimp: true } });
    expect(race.roll(1).go('turn2 5:6').told('tow')).toEqual([]);
  });
});
