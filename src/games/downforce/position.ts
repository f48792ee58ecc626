import { type Seat, seatsIn } from '../../engine/game.ts';
import { sortedBy } from '../../engine/lists.ts';
import { racePosition, type Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { type Car, CARS, HOME, type Open, type Power } from './types.ts';

export function everyone({ powers }: Open): readonly Seat[] {
  return seatsIn((1 << powers.length) - 1);
}

export function isHome(open: Open, car: Car): boolean {
  return open.spaces[car] === HOME;
}

export function carsOf(open: Open, seat: Seat): Car[] {
  return CARS.filter((car) => open.owners[car] === seat);
}

/** A player's power covers all their cars. */
export function powerOfCar(open: Open, car: Car): Power | null {
  const owner = open.owners[car];
  return owner === null ? null : open.powers[owner];
}

/** Whether a car, another than `except`, stands on the space or on the same piece of a crossing. */
export function isTaken({ track }: Board, open: Open, space: Space, except?: Car): boolean {
  return open.spaces.some((at, car) => car !== except && (at === space || track.crossing[space].includes(at)));
}

/** The fewest steps that would take a car home on an empty track. */
export function stepsLeft(board: Board, open: Open, car: Car): number {
  if (isHome(open, car)) return 0;
  return board.track.stepsToLine[open.spaces[car]] + (open.started[car] ? 0 : board.lap);
}

/** Higher is further on. Cars that are level tie. */
export function standing({ track }: Board, open: Open, car: Car): number {
  if (isHome(open, car)) return racePosition(track, 3, 0) - open.finished.indexOf(car);
  return racePosition(track, open.started[car] ? 1 : 0, open.spaces[car]);
}

/** Leader first. Of level cars, the one with less far to go leads, and then the one that started further up. */
export function runningOrder(board: Board, open: Open): Car[] {
  return sortedBy(
    open.grid,
    (a, b) =>
      standing(board, open, b) - standing(board, open, a) || stepsLeft(board, open, a) - stepsLeft(board, open, b),
  );
}
