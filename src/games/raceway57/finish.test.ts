import { describe, expect, test } from 'vitest';
import { runningOrder } from './finish.ts';
import { type CarSetup, FAR, position, wreckAt } from './race.fixture.ts';
import { raceOf } from './race.ts';

const lastLap = (at: string): CarSetup => ({ at, lap: 3 });

describe('the flag', () => {
  test.each([
    [3, 2, false],
    [3, 3, true],
    [4, 3, false],
    [4, 4, true],
  ])('in a race of %i laps, at the end of lap %i, falls: %s', (laps, lap, falls) => {
    const race = position([{ at: 'front 1:8', lap }, FAR], { options: { laps }, state: { starter: 1 } });
    expect(race.roll(1).go('front 1:9').order()).toEqual(falls ? [0, 1] : undefined);
  });

  test('is not taken by stopping just short of the line', () => {
    const race = position([lastLap('front 1:7'), FAR], { state: { starter: 1 } });
    expect(race.roll(1).go('front 1:8').order()).toBeUndefined();
  });

  test('is paid for like any move', () => {
    expect(
      position([lastLap('front 1:6'), FAR])
        .roll(4)
        .go('front 1:10')
        .gauges(),
    ).toEqual([7, 7, 5, 7]);
  });

  test('leaves the rest of the round to be played, and the car furthest past the line wins', () => {
    const race = position([lastLap('front 1:8'), lastLap('front 3:8'), lastLap(FAR)]);
    race.roll(1).go('front 1:9').roll(2).go('front 3:10');
    expect(race.order()).toBeUndefined();
    expect(race.roll(1).go('turn2 5:6').order()).toEqual([1, 0, 2]);
    expect(race.rules.result(race.state)).toEqual({ winners: [1], scores: [1, 2, 0] });
    expect(race.rules.waitingOn(race.state)).toEqual([]);
  });

  test("ends the round before the starter's seat even when the starter is wrecked", () => {
    const race = position([lastLap(FAR), wreckAt('back 1:1'), lastLap('front 1:8')], {
      state: { starter: 1, mover: 2 },
    });
    expect(race.roll(1).go('front 1:9').order()).toBeUndefined();
    expect(race.roll(1).go('turn2 5:6').order()).toEqual([2, 0, 1]);
  });

  test("counts spaces past the line along each car's own lane", () => {
    // Lane 1's second space reaches further round the turn than lane 5's third, but is one space fewer.
    const race = position([lastLap('front 1:8'), lastLap('front 5:8')]);
    expect(race.roll(4).go('turn1 1:2').roll(5).go('turn1 5:3').order()).toEqual([1, 0]);
  });

  test('ranks a finisher that has crossed the line again above one that has not', () => {
    const { rules, cars } = position([
      { at: 'turn1 1:2', lap: 4 },
      { at: 'front 1:9', lap: 5 },
    ]);
    expect(runningOrder(raceOf(rules.options), cars)).toEqual([[1], [0]]);
  });

  test('gives a team the win with either car', () => {
    const cars = [FAR, 'back 1:1', 'back 1:3', lastLap('front 1:8')];
    const race = position(cars, { options: { players: 2, teams: true }, state: { mover: 3 } });
    expect(race.roll(1).go('front 1:9').rules.result(race.state)?.winners).toEqual([1]);
  });
});

describe('a photo finish', () => {
  test('goes to the higher die, and neither moves nor costs anything', () => {
    const race = position([lastLap('front 1:8'), lastLap('front 3:8')])
      .roll(1)
      .go('front 1:9');
    race.roll(1).go('front 3:9', {}, 2, 5);
    expect(race.order()).toEqual([1, 0]);
    expect(race.told('roll-off')).toMatchObject([{ purpose: 'photo-finish', cars: [0, 1], dice: [2, 5] }]);
    expect([race.gauges(0), race.gauges(1)]).toEqual([
      [7, 6, 7, 7],
      [7, 6, 7, 7],
    ]);
    expect(race.told('drive')).toHaveLength(2);
  });

  test('is rolled again among those still tied', () => {
    const race = position([lastLap('front 1:8'), lastLap('front 3:8'), lastLap('front 5:8')]);
    race.roll(1).go('front 1:9').roll(1).go('front 3:9').roll(1).go('front 5:9', {}, 4, 3, 4, 1, 2);
    expect(race.order()).toEqual([2, 0, 1]);
  });
});

test('the other places go to running cars by position, level ones by a die, and then wrecks, latest first', () => {
  const cars = [wreckAt('turn2 1:1'), wreckAt('turn1 1:1', 2), 'back 1:1', 'back 3:1', lastLap('front 1:8')];
  const race = position(cars, { state: { mover: 4 } })
    .roll(1)
    .go('front 1:9', {}, 1, 6);
  expect(race.order()).toEqual([4, 3, 2, 1, 0]);
});

describe('a standstill', () => {
  const shuffle = (race: ReturnType<typeof position>, rounds: number) => {
    for (let round = 1; round <= rounds; round++) {
      expect(race.order()).toBeUndefined();
      race.go(`back ${1 + (round % 2)}:1`).go(`back ${1 + (round % 2)}:9`);
    }
    return race;
  };
  const limpers = () =>
    position([
      { at: 'back 1:1', fuel: 0 },
      { at: 'back 1:9', fuel: 0 },
    ]).play({ type: 'limp' });

  test('of ten whole rounds is decided on position', () => {
    const race = shuffle(limpers(), 10);
    expect(race.order()).toEqual([1, 0]);
    expect(race.told('win')).toMatchObject([{ ending: 'standstill' }]);
  });

  test('is broken by any car getting further', () => {
    const race = shuffle(limpers(), 9).go('back 2:2').go('back 1:9');
    expect(race.order()).toBeUndefined();
  });
});
