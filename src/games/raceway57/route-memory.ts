import { MAX_CARS } from './types.ts';

// What the route search remembers about a move, packed into one number. Sets of cars have one bit for each.

/** The car has gone sideways and not yet straight ahead. */
export const WENT_SIDEWAYS = 1;
/** The cars that the last step, a diagonal, cut in front of. */
export const CUT_OFF_SHIFT = 1;
/** The cars that a diagonal pulled out from behind, under the advanced rule. */
export const PULLED_OUT_SHIFT = CUT_OFF_SHIFT + MAX_CARS;

const ALL_CARS = (1 << MAX_CARS) - 1;
export const CUT_OFF = ALL_CARS << CUT_OFF_SHIFT;

/** The cars that a route has earned the right to challenge. */
export function targetsIn(memory: number): number {
  return ((memory >> CUT_OFF_SHIFT) | (memory >> PULLED_OUT_SHIFT)) & ALL_CARS;
}
