import type { Seat } from '../../../engine/game.ts';
import { best, sum } from '../../../engine/lists.ts';
import { bidders, bidValue, lotOnOffer, powersWon } from '../auction.ts';
import { isCarCard, pointsFor, valueFor } from '../cards.ts';
import { carsOf } from '../position.ts';
import { type Action, type Car, type Card, CARS, type Power, type Race, type State } from '../types.ts';
import { POWER_WORTH } from './outlook.ts';

/** Fitted by self-play at four players, in millions. */
export const VALUES = {
  firstCar: 3.68,
  furtherCar: 6.6,
  /** For each space in the hand above the average colour's. */
  hand: 0.26,
  /** For each place further up the grid. */
  grid: 0.12,
  /** On top of that for the pole, whose owner plays first. */
  pole: 4.01,
  /** For each space that the power gains. */
  power: 0.56,
  /** The bid that beats one rival half the time. */
  goingRate: 1.03,
};

const AVERAGE_POWER = 3;

function meanOf(cards: readonly Card[], count: (card: Card) => number): number {
  let total = 0;
  for (const card of cards) total += count(card);
  return total / cards.length;
}

/** How much use a hand and a grid place give a power for one car, where an average one gives 1. */
function useFor(race: Race, state: State, seat: Seat, power: Power, car: Car): number {
  const hand = state.hands[seat].filter((card) => !isCarCard(race, card));
  const againstDeck = (count: (card: Card) => number): number => meanOf(hand, count) / meanOf(race.deck, count) || 0;
  const value = (card: Card): number => valueFor(race, card, car);
  switch (power) {
    case 'aggressive':
      return 0.4 + 0.6 * againstDeck((card) => Number(race.lines[card][0].car === car));
    case 'bold':
      return againstDeck((card) => (value(card) <= race.options.amounts.bold ? value(card) : 0));
    case 'defensive':
      return againstDeck((card) => Number(value(card) === 0));
    case 'determined':
    case 'tough':
      return againstDeck((card) => Number(value(card) > 0));
    case 'unpredictable':
      return againstDeck((card) => valueFor(race, card, null));
    case 'strategic':
    case 'tricky':
      return againstDeck((card) => (race.lines[card].length - 1) ** 2);
    case 'experienced':
    case 'reckless':
      // Both need traffic, and there is more of it at the back.
      return 0.6 + 0.16 * state.grid.indexOf(car);
    default:
      return 1;
  }
}

/** The spaces that a power should gain each of these cars, given the seat's hand. */
function worthOfPower(race: Race, state: State, seat: Seat, power: Power, cars: readonly Car[]): number {
  return (POWER_WORTH[power] * sum(cars.map((car) => useFor(race, state, seat, power, car)))) / cars.length;
}

/** What the lot is worth to the seat, by its hand, the grid and the power. */
function lotValue(race: Race, state: State, seat: Seat): number {
  const { car, powers } = lotOnOffer(state);
  const points = CARS.map((each) => pointsFor(race, state.hands[seat], each));
  const average = sum(points) / CARS.length;
  const held = powersWon(state, seat);
  const cars = [...carsOf(state, seat), car];
  const worthOfBest = (all: readonly Power[]): number =>
    Math.max(0, ...all.map((power) => worthOfPower(race, state, seat, power, cars)));
  return (
    (state.owners.includes(seat) ? VALUES.furtherCar : VALUES.firstCar) +
    VALUES.hand * (points[car] - average) +
    VALUES.grid * ((CARS.length - 1) / 2 - state.grid.indexOf(car)) +
    (state.grid[0] === car ? VALUES.pole : 0) +
    VALUES.power * (worthOfBest([...held, ...powers]) - (held.length > 0 ? worthOfBest(held) : AVERAGE_POWER))
  );
}

/** A pass is 0. */
export function amountOf(race: Race, state: State, action: Action): number {
  return action.type === 'bid' ? bidValue(race, action.card, lotOnOffer(state).car) : 0;
}

/** The profit to be expected from each bid for this lot, in millions. */
export function profitOf(race: Race, state: State, seat: Seat): (action: Action) => number {
  const value = lotValue(race, state, seat);
  const rivals = bidders(state).length - 1;
  return (action) => {
    if (action.type !== 'bid') return 0;
    const amount = amountOf(race, state, action);
    const tieBreak = action.card === null ? 0 : race.lines[action.card].length / 10;
    const beatsOne = 1 / (1 + Math.exp(VALUES.goingRate - amount - tieBreak));
    return (value - amount) * beatsOne ** rivals;
  };
}

export function chooseBid(race: Race, state: State, seat: Seat, legal: readonly Action[]): Action {
  return best(legal, profitOf(race, state, seat));
}

export function choosePower(race: Race, state: State, seat: Seat, legal: readonly Action[]): Action {
  const cars = carsOf(state, seat);
  return best(legal, (action) => (action.type === 'keep' ? worthOfPower(race, state, seat, action.power, cars) : 0));
}
