import { describe, expect, test } from 'vitest';
import { FAR, position, type Setup } from './race.fixture.ts';
import type { Action, Gauges } from './types.ts';

const WORN = { fuel: 2, suspension: 2, tires: 2, chassis: 2 };

const service = (repairs: Partial<Gauges>): Action => ({
  type: 'service',
  repairs: { fuel: 0, suspension: 0, tires: 0, chassis: 0, ...repairs },
});
const inStall = (car = {}, setup: Setup = {}) => position([{ at: 'stall 1', ...car }, FAR], setup);
const draws = (...cards: number[]) => cards.map((draw) => ({ draw }));
const repairsIn = (race: ReturnType<typeof position>) =>
  race.legal().flatMap((action) => (action.type === 'service' ? [action.repairs] : []));
const mostPoints = (race: ReturnType<typeof position>) =>
  Math.max(...repairsIn(race).map(({ fuel, suspension, tires, chassis }) => fuel + suspension + tires + chassis));

describe('a stall', () => {
  test('is a place to stop for its own car only', () => {
    const stalls = Object.keys(position(['back 1:2', FAR]).roll(6).reach()).filter((name) => name.startsWith('stall'));
    expect(stalls).toEqual(['stall 1']);
  });

  test("is not shared with a team-mate's car", () => {
    const race = position(['back 1:2', FAR, 'front 1:1', 'front 2:1'], { options: { players: 2, teams: true } });
    expect(race.roll(6).movesTo('stall 3')).toEqual([]);
  });

  test('can be driven through when it is empty', () => {
    const empty = position(['back 1:5', FAR, 'back 1:6', 'back 2:6', 'back 2:5']);
    expect(empty.roll(2).reach()).toMatchObject({ 'stall 1': 2, 'back 1:7': 2 });
    const taken = position(['back 1:5', 'stall 2', 'back 1:6', 'back 2:6', 'back 2:5']);
    expect(taken.legal()).toEqual([{ type: 'pass' }]);
  });

  test('costs Fuel to enter, and gives no service on arrival', () => {
    const race = position(['back 1:2', FAR]).roll(5).go('stall 1');
    expect([race.gauges(), race.state.mover]).toEqual([[5, 7, 7, 7], 1]);
    expect(race.roll(1).go('turn2 5:6').kinds()).toEqual(['roll', 'service']);
  });

  test('cannot be entered without the Fuel', () => {
    expect(
      position([{ at: 'back 1:2', fuel: 1 }, FAR])
        .roll(5)
        .movesTo('stall 1'),
    ).toEqual([]);
  });

  test('is left by any move, with or without service', () => {
    const race = inStall(WORN, { hands: [[3]] });
    expect(race.kinds()).toEqual(['card', 'roll', 'service', 'swap']);
    expect(race.roll(1).reach()).toEqual({ 'back 1:7': 1, 'back 1:8': 1 });
  });
});

describe('service', () => {
  test('is given nowhere else', () => expect(position([{ at: 'back 1:7', ...WORN }, FAR]).kinds()).toEqual(['roll']));

  test('shares up to 4 points over the four gauges in any way', () => {
    // There are C(8, 4) ways to put four points into four gauges and a bin.
    expect(new Set(repairsIn(inStall(WORN)).map((repairs) => JSON.stringify(repairs))).size).toBe(70);
    expect(mostPoints(inStall(WORN))).toBe(4);
    expect(
      inStall(WORN)
        .play(service({ fuel: 1, tires: 2, chassis: 1 }))
        .gauges(),
    ).toEqual([3, 2, 4, 3]);
  });

  test('gives 3 points under the advanced rule', () => {
    expect(mostPoints(inStall(WORN, { options: { slowPits: true } }))).toBe(3);
  });

  test.each([7, 5])('fills a gauge to 7 and no further, when gauges started at %i', (startingGauges) => {
    const race = inStall({ fuel: 5 }, { options: { startingGauges } });
    expect(repairsIn(race).map(({ fuel }) => fuel)).toEqual([2, 1, 0]);
    expect(mostPoints(race)).toBe(2);
  });

  test('takes the whole turn, burns no Fuel, and can be repeated', () => {
    const race = inStall({ fuel: 1, tires: 1 }, { hands: [[2, 3, 4]] });
    for (const [turn, repairs] of [{ tires: 4 }, { tires: 2 }, {}].entries()) {
      expect(race.play(service(repairs)).kinds()).toEqual(['discard']);
      expect(race.play({ type: 'discard', cards: [] }).state.mover).toBe(1);
      race.roll(1).go(`turn2 5:${6 + turn}`);
    }
    expect(race.gauges()).toEqual([1, 7, 7, 7]);
  });

  test.each([
    [[2, 9, 10], [], [], [2, 9, 10]],
    [[2, 9, 10], [9], [5], [2, 5, 10]],
    [
      [2, 9, 10],
      [2, 9, 10],
      [5, 6, 7],
      [5, 6, 7],
    ],
    [[9], [], [5, 6], [5, 6, 9]],
    [[], [], [5, 6, 7], [5, 6, 7]],
  ])('with the hand %j, giving up %j draws %j', (hand, cards, drawn, after) => {
    const race = inStall({}, { hands: [hand] }).play(service({}));
    race.play({ type: 'discard', cards }, ...draws(...drawn));
    expect([race.state.hands[0], race.state.discards, race.state.mover]).toEqual([after, cards, 1]);
  });

  test('is complete for a limping car, which then stops limping', () => {
    const race = inStall({ fuel: 0 }, { hands: [[2, 3, 10]] });
    expect(race.kinds()).toEqual(['limp', 'service']);
    race.play(service({ fuel: 4 })).play({ type: 'discard', cards: [10] }, ...draws(4));
    expect(race.roll(1).go('turn2 5:6').kinds()).toEqual(['card', 'roll', 'service', 'swap']);
  });

  test('has no cards to exchange in die-only play', () => {
    const race = inStall({ fuel: 1 }, { options: { dieOnly: true } }).play(service({ fuel: 4 }));
    expect([race.gauges(), race.state.mover]).toEqual([[5, 7, 7, 7], 1]);
  });

  test.each([
    [
      [2, 3, 4, 8, 9, 10],
      [8, 9, 10],
      [5, 6, 7],
    ],
    [[2, 3, 4, 8, 9], [], [5]],
    [[2], [2], [5, 6, 7]],
  ])('lets a team holding %j give up %j and draw %j: three at most, and up to six in hand', (hand, cards, drawn) => {
    const setup = { options: { players: 2, teams: true }, hands: [hand] };
    const race = position(['stall 1', FAR, 'front 1:1', 'front 2:1'], setup).play(service({}));
    expect(race.legal().filter((action) => action.type === 'discard' && action.cards.length > 3)).toEqual([]);
    race.play({ type: 'discard', cards }, ...draws(...drawn));
    expect(race.state.hands[0]).toHaveLength(hand.length - cards.length + drawn.length);
  });
});
