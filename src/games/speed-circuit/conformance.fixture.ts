import * as fc from 'fast-check';
import type { Conformance } from '../conformance.fixture.ts';

export const conformance: Conformance = {
  game: 'speed-circuit',
  options: (players) =>
    fc.record({
      track:
        players > 2
          ? fc.constantFrom('alder-park', 'old-harbour', 'saltmarsh')
          : fc.constantFrom('hochwald', 'saltmarsh'),
      laps: players === 3 ? fc.integer({ min: 1, max: 2 }) : fc.constant(1),
      twoCars: players > 6 ? fc.constantFrom(false, false, true) : fc.boolean(),
      wingedCars: fc.boolean(),
    }),
};
