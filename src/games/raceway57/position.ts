import { racePosition } from '../../track/track.ts';
import type { Car, Race } from './types.ts';

export type Band = 'first' | 'middle' | 'last';

export const HIGHEST_CARD: Readonly<Record<Band, number>> = { first: 4, middle: 7, last: 10 };

export function positionOf({ board }: Race, car: Car): number {
  return racePosition(board.track, car.lap, car.space);
}

/** Wrecks are ignored. A car with nobody behind it is last, even in a level field. */
export function bandOf(race: Race, cars: readonly Car[], car: Car): Band {
  const own = positionOf(race, car);
  let anyAhead = false;
  let anyBehind = false;
  for (const other of cars) {
    if (other.wreck) continue;
    const gap = positionOf(race, other) - own;
    anyAhead ||= gap > 0;
    anyBehind ||= gap < 0;
  }
  if (!anyBehind) return 'last';
  return anyAhead ? 'middle' : 'first';
}

export function hasFinished({ options }: Race, car: Car): boolean {
  return car.lap > options.laps;
}

export function isOutInFront(race: Race, cars: readonly Car[], car: Car): boolean {
  return cars.every((other) => other === car || other.wreck || positionOf(race, other) < positionOf(race, car));
}
