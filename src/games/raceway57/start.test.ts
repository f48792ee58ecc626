import { describe, expect, test } from 'vitest';
import { scriptedChance } from '../../engine/chance.ts';
import { OptionsError } from '../../engine/errors.ts';
import { raceway57 } from './index.ts';
import { NAMES } from './race.fixture.ts';
import { nextLeg, seriesStandings } from './series.ts';

/** Deals the lowest cards in the deck, and fails unless exactly these dice and this many cards are needed. */
function begin(options: object, laneDice: number[], cardsDealt: number, startDice: number[]) {
  const rules = raceway57.configure(options);
  const faces = (dice: number[]) => dice.map((die) => die - 1);
  const chance = scriptedChance([...faces(laneDice), ...Array(cardsDealt).fill(0), ...faces(startDice)]);
  const state = rules.start(chance);
  expect(chance.unused()).toBe(0);
  return { rules, state, pits: state.cars.map((car) => car.pit), cards: [...state.hands.flat(), ...state.deck] };
}

const threeCars = (options = {}) => begin({ players: 3, ...options }, [2, 6, 4], 9, [1, 2, 5]);

describe('the start', () => {
  test('gives the best roll lane 1, and each car the pit of its lane', () => {
    const { state, pits } = threeCars();
    expect(state.cars.map((car) => NAMES[car.space])).toEqual(['front 3:8', 'front 1:8', 'front 2:8']);
    expect(pits).toEqual([3, 1, 2]);
  });

  test('rerolls ties for a lane among the tied only', () => {
    expect(begin({ players: 4 }, [3, 5, 3, 1, 2, 2, 1, 6], 12, [6, 1, 1, 1]).pits).toEqual([3, 1, 2, 4]);
  });

  test('gives each player one car, with full gauges and its Red Line', () => {
    expect(threeCars().state.cars).toMatchObject(
      [0, 1, 2].map((seat) => ({ seat, fuel: 7, suspension: 7, tires: 7, chassis: 7, hasRedLine: true })),
    );
  });

  test('picks who goes first by a separate roll, again on a tie', () => {
    expect(threeCars().state.mover).toBe(2);
    expect(begin({ players: 3 }, [2, 6, 4], 9, [5, 5, 4, 1, 2]).state.mover).toBe(1);
  });

  test('passes play round the table, with only the die for a first move, and counts no lap for leaving the grid', () => {
    const { rules, state } = threeCars({ laps: 1 });
    for (const seat of [2, 0, 1]) {
      expect(rules.waitingOn(state)).toEqual([seat]);
      expect(rules.legal(state, seat)).toEqual([{ type: 'roll' }]);
      rules.apply(state, seat, { type: 'roll' }, scriptedChance([0]));
      const to = NAMES.indexOf(`front ${state.cars[seat].pit}:9`);
      rules.apply(state, seat, { type: 'move', to, steps: 1 }, scriptedChance([]));
      expect(state.cars[seat].lap).toBe(1);
    }
    expect(rules.result(state)).toBeUndefined();
    expect(rules.legal(state, 2)).toContainEqual({ type: 'card', card: 3 });
  });

  test('deals three each from four each of 2 to 9, sixteen 10s and four Wilds', () => {
    const { state, cards } = threeCars();
    expect(state.hands.map((hand) => hand.length)).toEqual([3, 3, 3]);
    const copies = [2, 3, 4, 5, 6, 7, 8, 9, 10, 'wild'].map((card) => cards.filter((each) => each === card).length);
    expect(copies).toEqual([4, 4, 4, 4, 4, 4, 4, 4, 16, 4]);
    expect(cards).toHaveLength(52);
  });
});

describe('options', () => {
  test('default to three laps of the standard oval and no advanced rule', () => {
    const advanced = { challengeFromBehind: false, shortLimp: false, slowPits: false, startingGauges: 7, legs: 1 };
    expect(threeCars().rules.options).toMatchObject({ laps: 3, track: { id: 'standard' }, teams: false, ...advanced });
  });

  test('the character cards add two Wilds', () => {
    const { cards } = threeCars({ characterWilds: true });
    expect([cards.length, cards.filter((card) => card === 'wild').length]).toEqual([54, 6]);
  });

  test('die-only play has no cards', () => {
    expect(begin({ players: 3, dieOnly: true, characterWilds: true }, [2, 6, 4], 0, [1, 2, 5]).cards).toEqual([]);
  });

  test.each([5, 6])('all four gauges can start at %i', (level) => {
    const [car] = threeCars({ startingGauges: level }).state.cars;
    expect(car).toMatchObject({ fuel: level, suspension: level, tires: level, chassis: level });
  });

  test('a deck of your own replaces the usual one', () => {
    expect(threeCars({ deck: [{ card: 4, copies: 10 }] }).cards).toEqual(Array(10).fill(4));
  });

  test('two players run two cars each, in turns about, from hands of six', () => {
    const { state, pits } = begin({ players: 2 }, [1, 2, 3, 4], 12, [2, 5]);
    expect(state.cars.map((car) => car.seat)).toEqual([0, 1, 0, 1]);
    expect(pits).toEqual([4, 3, 2, 1]);
    expect(state.hands.map((hand) => hand.length)).toEqual([6, 6]);
    expect(state.mover).toBe(1);
  });

  test('two players can run one car each', () => {
    expect(begin({ players: 2, teams: false }, [1, 2], 6, [2, 5]).pits).toEqual([2, 1]);
  });

  test.each([
    [{ players: 1 }, /players: .*2 to 5/],
    [{ players: 6 }, /players: .*2 to 5/],
    [{ players: '4' }, /players/],
    [{ laps: 0 }, /laps/],
    [{ laps: 2.5 }, /laps/],
    [{ startingGauges: 4 }, /startingGauges: .*5 to 7/],
    [{ startingGauges: 8 }, /startingGauges/],
    [{ dieOnly: 'yes' }, /dieOnly/],
    [{ teams: true }, /teams: .*two players/],
    [{ lap: 4 }, /"lap"/],
    [{ track: 'monza' }, /"monza".*standard, sprint, long/],
    [{ track: 7 }, /track/],
    [{ deck: [{ card: 11, copies: 20 }] }, /deck\[0\]\.card/],
    [{ deck: [{ card: 4, copies: 9 }] }, /deck: .*more than 9/],
    [{ legs: 0 }, /legs/],
    [{ earlierLegs: [[0, 1, 2]] }, /no leg left/],
    [{ legs: 2, earlierLegs: [[0, 1, 1]] }, /earlierLegs: .*0 to 2 once/],
  ])('%j is refused by name', (options, cause) => {
    expect(() => raceway57.configure({ players: 3, ...options })).toThrow(OptionsError);
    expect(() => raceway57.configure({ players: 3, ...options })).toThrow(cause);
  });
});

describe('a series', () => {
  test('starts each leg afresh in the order that the last one finished, with the winner first away', () => {
    const { options } = raceway57.configure({ players: 3, legs: 3 });
    const third = nextLeg(nextLeg(options, [0, 1, 2])!, [2, 0, 1])!;
    const { state, pits } = begin(third, [], 9, []);
    expect([pits, state.mover]).toEqual([[2, 3, 1], 2]);
    expect(state.cars[2]).toMatchObject({ fuel: 7, chassis: 7, hasRedLine: true });
    expect(nextLeg(third, [0, 1, 2])).toBeUndefined();
  });

  test.each([
    ['the lowest sum of places', ['012', '021', '102'], '012', [4, 6, 8]],
    ['the last leg when sums are level', ['012', '102'], '102', [3, 3, 6]],
    ['nobody before a leg is run', [], '', []],
  ])('is led by %s', (_, legs, order, totals) => {
    const standings = seriesStandings(legs.map((leg) => leg.split('').map(Number)));
    expect(standings.map(({ car }) => car).join('')).toBe(order);
    expect(standings.map(({ total }) => total)).toEqual(totals);
  });
});
