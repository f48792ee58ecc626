import type { Chance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { placeOn } from './corners.ts';
import { roll } from './dice.ts';
import type { CarIndex, Payment, Race, State, Tell } from './types.ts';

export const PROMOTION_WEAR = 1;

export function gridGroupFor(startSpeed: number): number {
  return startSpeed >= 80 ? 2 : startSpeed >= 60 ? 3 : 4;
}

/** Step 1. The queue is then the order of step 2: group 4 first, each car once. */
export function formGroups(state: State): void {
  const { cars } = state;
  for (const car of cars) car.gridGroup = gridGroupFor(car.startSpeed);
  state.queue = upTo(cars.length).sort((a, b) => cars[b].gridGroup - cars[a].gridGroup);
  state.phase = 'promote';
}

/** Step 2: one wear moves a car up one group. */
export function promote(state: State, tell: Tell): void {
  const car = state.cars[state.queue[0]];
  car.wear -= PROMOTION_WEAR;
  car.gridGroup--;
  tell?.({ type: 'promote', car: state.queue[0], group: car.gridGroup });
}

/** Step 3: the cars that share a group roll, lowest group first. */
export function callGridRolls(state: State): void {
  const { cars } = state;
  state.queue = upTo(cars.length)
    .filter((car) => cars.some((other, index) => index !== car && other.gridGroup === cars[car].gridGroup))
    .sort((a, b) => cars[a].gridGroup - cars[b].gridGroup);
  state.phase = 'qualify';
}

/** Here a skill point buys Advantage, not the best result. */
export function rollForGrid(state: State, payment: Payment, chance: Chance, tell: Tell): void {
  const car = state.cars[state.queue[0]];
  if (payment.roll === 'skill') state.teams[car.seat].skill--;
  const rolled = roll(payment.roll === 'skill' ? 'advantage' : 'plain', chance);
  car.gridRoll = rolled.total;
  tell?.({ type: 'grid-roll', car: state.queue[0], roll: rolled, tieBreak: false });
}

export function setGrid({ board }: Race, { cars }: State, chance: Chance, tell: Tell): void {
  const rollOff = (tied: CarIndex[]): CarIndex[] =>
    highestFirst(tied, (car) => {
      const rolled = roll('plain', chance);
      tell?.({ type: 'grid-roll', car, roll: rolled, tieBreak: true });
      return rolled.total;
    }).flatMap(settle);
  const settle = (tied: CarIndex[]): CarIndex[] => (tied.length > 1 ? rollOff(tied) : tied);
  const order = highestFirst(upTo(cars.length), (car) => -cars[car].gridGroup)
    .flatMap((group) => highestFirst(group, (car) => cars[car].gridRoll))
    .flatMap(settle);
  order.forEach((car, place) => {
    cars[car].gridPlace = place + 1;
    placeOn(board, cars[car], board.grid[place]);
  });
  tell?.({ type: 'grid', car: order[0], order });
}

/** The cars in lists of equal score. */
function highestFirst(cars: readonly CarIndex[], scoreOf: (car: CarIndex) => number): CarIndex[][] {
  const scores = cars.map(scoreOf);
  return [...new Set(scores)].sort((a, b) => b - a).map((score) => cars.filter((_, at) => scores[at] === score));
}
