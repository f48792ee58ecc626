import type { Seat } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { bidders, bidValue, lotOnOffer, powersWon } from '../auction.ts';
import { pointsFor } from '../cards.ts';
import { type Action, CARS, type Power, type Race, type State } from '../types.ts';
import { POWER_WORTH } from './outlook.ts';

/** Fitted by self-play at four players, in millions. */
export const VALUES = {
  firstCar: 1.5,
  furtherCar: 2.8,
  /** For each space in the hand above the average colour's. */
  hand: 0.09,
  /** For each place further up the grid. */
  grid: 0.8,
  /** On top of that for the pole, whose owner plays first. */
  pole: 7,
  /** For each space that the power gains. */
  power: 0.8,
  /** The bid that beats one rival half the time. */
  goingRate: 3.8,
};

function worthOfBest(powers: readonly Power[]): number {
  return Math.max(0, ...powers.map((power) => POWER_WORTH[power]));
}

/** What the lot is worth to the seat, by its hand, the grid and the power. */
export function lotValue(race: Race, state: State, seat: Seat): number {
  const { car, powers } = lotOnOffer(state);
  const points = CARS.map((each) => pointsFor(race, state.hands[seat], each));
  const average = points.reduce((total, each) => total + each) / CARS.length;
  const held = powersWon(state, seat);
  return (
    (state.owners.includes(seat) ? VALUES.furtherCar : VALUES.firstCar) +
    VALUES.hand * (points[car] - average) +
    VALUES.grid * ((CARS.length - 1) / 2 - state.grid.indexOf(car)) +
    (state.grid[0] === car ? VALUES.pole : 0) +
    VALUES.power * (worthOfBest([...held, ...powers]) - (held.length > 0 ? worthOfBest(held) : 3))
  );
}

/** The bid with the best expected profit. */
export function chooseBid(race: Race, state: State, seat: Seat, legal: readonly Action[]): Action {
  const value = lotValue(race, state, seat);
  const rivals = bidders(state).length - 1;
  return best(legal, (action) => {
    if (action.type !== 'bid') return 0;
    const amount = bidValue(race, action.card, lotOnOffer(state).car);
    const tieBreak = action.card === null ? 0 : race.lines[action.card].length / 10;
    const beatsOne = 1 / (1 + Math.exp(VALUES.goingRate - amount - tieBreak));
    return (value - amount) * beatsOne ** rivals;
  });
}
