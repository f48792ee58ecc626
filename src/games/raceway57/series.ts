import { sum } from '../../engine/lists.ts';
import type { CarIndex, Options } from './types.ts';

export interface SeriesStanding {
  car: CarIndex;
  /** From 1, for each leg. */
  places: number[];
  total: number;
}

/** The lowest sum of places leads, and the latest leg breaks a tie. */
export function seriesStandings(legs: Options['earlierLegs']): SeriesStanding[] {
  return (legs.at(-1) ?? [])
    .map((car) => {
      const places = legs.map((order) => order.indexOf(car) + 1);
      return { car, places, total: sum(places) };
    })
    .sort((a, b) => a.total - b.total);
}

/** The options of the leg after one that finished in this order, or undefined when the series is over. */
export function nextLeg(options: Options, order: readonly CarIndex[]): Options | undefined {
  const earlierLegs = [...options.earlierLegs, order];
  return earlierLegs.length < options.legs ? { ...options, earlierLegs } : undefined;
}
