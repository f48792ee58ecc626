import * as fc from 'fast-check';
import type { Conformance } from '../conformance.fixture.ts';
import { TALK_LEVELS } from './types.ts';

export const conformance: Conformance = {
  game: 'rally',
  options: () =>
    fc.record({
      talk: fc.constantFrom(...TALK_LEVELS),
      difficulty: fc.integer({ min: -1, max: 1 }),
      driveOn: fc.boolean(),
      drafting: fc.boolean(),
      questions: fc.integer({ min: 0, max: 3 }),
    }),
  isOpenTalk: (view) => view.phase === 'talk',
};
