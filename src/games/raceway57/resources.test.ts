import { describe, expect, test } from 'vitest';
import { FAR, position } from './race.fixture.ts';

describe('a move costs', () => {
  test.each([
    [1, 'front 1:10', 'turn1 1:1', [7, 7, 6, 7]],
    [3, 'back 1:1', 'back 1:4', [6, 7, 7, 7]],
    [4, 'back 1:1', 'back 1:5', [5, 7, 7, 7]],
    [6, 'back 1:3', 'back 1:9', [7, 5, 7, 7]],
    [7, 'back 1:1', 'back 1:8', [4, 7, 7, 7]],
    [9, 'back 1:1', 'back 1:10', [7, 7, 4, 7]],
    [10, 'turn1 1:5', 'back 1:9', [7, 4, 7, 7]],
  ])('by the %i steps taken from %s, and the colour of %s alone', (steps, from, to, gauges) => {
    const race = position([from, FAR], { hands: [[10]] }).card(10);
    expect(race.reach()[to]).toBe(steps);
    expect(race.go(to).gauges()).toEqual(gauges);
  });

  test('a step for going sideways', () => {
    // Three columns on and four lanes over.
    expect(position(['back 1:2', FAR]).roll(6).go('back 5:5').gauges()).toEqual([5, 7, 7, 7]);
  });

  test('no more than the gauge holds, though it may empty it', () => {
    const race = position([{ at: 'back 1:4', fuel: 1 }, FAR]).roll(6);
    expect([5, 7, 8, 9].map((column) => race.reach()[`back 1:${column}`])).toEqual([1, 3, undefined, 5]);
    expect(race.go('back 1:7').gauges()).toEqual([0, 7, 7, 7]);
    expect(race.told('run-dry')).toMatchObject([{ car: 0, resource: 'fuel' }]);
  });
});

describe('a limp', () => {
  /** Car 0 has a turn, and then it is the limping car's. */
  const limping = (at: string, empty: string, options = {}) =>
    position([FAR, { at, [empty]: 0 }], { hands: [[], [2, 3, 'wild']], options })
      .roll(1)
      .go('turn2 5:6');

  test.each(['fuel', 'suspension', 'tires'])('with no %s is up to two steps, with no die, card or swap', (empty) => {
    const race = limping('back 1:8', empty);
    expect(race.reach()).toEqual({
      'back 2:8': 1,
      'back 1:9': 1,
      'back 2:9': 1,
      'back 3:9': 2,
      'back 1:10': 2,
      'back 2:10': 2,
      'back 3:10': 2,
    });
    expect(race.legal()).toHaveLength(7);
  });

  test('is free on any colour', () => {
    expect(limping('back 1:8', 'tires').go('back 1:10').gauges(1)).toEqual([7, 7, 0, 7]);
    expect(limping('back 1:8', 'tires').go('back 1:9').gauges(1)).toEqual([7, 7, 0, 7]);
  });

  test('may drop down', () => expect(limping('turn1 5:1', 'fuel').reach()['turn1 1:4']).toBe(2));

  test('enters the pits without Fuel', () => {
    expect(limping('back 1:4', 'fuel').go('stall 2').gauges(1)).toEqual([0, 7, 7, 7]);
  });

  test('is one step under the advanced rule', () => {
    const race = limping('back 1:8', 'fuel', { shortLimp: true });
    expect(race.reach()).toEqual({ 'back 2:8': 1, 'back 1:9': 1, 'back 2:9': 1 });
  });

  test('begins on the turn after a gauge is emptied', () => {
    const race = position([{ at: 'back 1:1', fuel: 2 }, FAR])
      .roll(6)
      .go('back 1:7')
      .roll(1)
      .go('turn2 5:6');
    expect(race.state.phase).toMatchObject({ step: 'move', by: 'limp', allowance: 2 });
  });
});
