import * as fc from 'fast-check';
import type { Conformance } from '../conformance.fixture.ts';

export const conformance: Conformance = {
  game: 'raceway57',
  options: (players) =>
    fc.record({
      track: fc.constantFrom('standard', 'sprint', 'long'),
      laps: fc.integer({ min: 1, max: 2 }),
      dieOnly: fc.constantFrom(false, false, false, true),
      characterWilds: fc.boolean(),
      teams: players === 2 ? fc.boolean() : fc.constant(false),
      challengeFromBehind: fc.boolean(),
      shortLimp: fc.boolean(),
      slowPits: fc.boolean(),
      startingGauges: fc.integer({ min: 5, max: 7 }),
    }),
};
