import type { Result } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { racePosition } from '../../track/track.ts';
import type { Car, CarIndex, Race, State } from './types.ts';

const SCORING_PLACES = 12;
/** The first car to complete each of this many laps scores a point. */
export const BONUS_LAPS = 2;

export function finishingPoints(place: number, starters: number): number {
  const cars = Math.min(starters, SCORING_PLACES);
  if (place === 1) return cars + 3;
  if (place === 2) return cars + 1;
  return place > SCORING_PLACES ? 1 : cars - place + 1;
}

export function positionOf({ board }: Race, car: Car): number {
  return racePosition(board.track, car.lap, car.space);
}

/** The finishers in order, then the cars on the road, then those that are out, furthest first. */
export function runningOrder(race: Race, { cars, lapOrders }: State): CarIndex[] {
  const finishers = lapOrders[lapOrders.length - 1];
  const isOut = (car: CarIndex): number => Number(cars[car].status === 'out');
  const position = (car: CarIndex): number => (cars[car].status === 'garage' ? 0 : positionOf(race, cars[car]));
  const lane = (car: CarIndex): number => race.board.fromInside[cars[car].space];
  const others = upTo(cars.length)
    .filter((car) => cars[car].status !== 'finished')
    .sort(
      (a, b) => isOut(a) - isOut(b) || position(b) - position(a) || cars[b].speed - cars[a].speed || lane(a) - lane(b),
    );
  return [...finishers, ...others];
}

/** A bonus is kept by a car that goes on to retire. */
export function pointsOf(
  { cars, lapOrders }: Pick<State, 'lapOrders'> & { cars: readonly unknown[] },
  car: CarIndex,
): { finish: number; bonus: number } {
  const place = lapOrders[lapOrders.length - 1].indexOf(car) + 1;
  return {
    finish: place > 0 ? finishingPoints(place, cars.length) : 0,
    bonus: lapOrders.slice(0, BONUS_LAPS).filter((order) => order[0] === car).length,
  };
}

/** A team scores the sum of its cars. Of teams level on points, the one with the best-placed car wins. */
export function resultOf(race: Race, state: State): Result | undefined {
  if (state.phase !== 'over') return undefined;
  const scores = state.teams.map(() => 0);
  state.cars.forEach(({ seat }, car) => {
    const { finish, bonus } = pointsOf(state, car);
    scores[seat] += finish + bonus;
  });
  const seats = runningOrder(race, state).map((car) => state.cars[car].seat);
  return { winners: seats.filter((seat) => scores[seat] === Math.max(...scores)).slice(0, 1), scores };
}
