import * as fc from 'fast-check';
import type { Conformance } from '../conformance.fixture.ts';
import { STANDARD_DECK } from './cards.ts';
import { TRACKS } from './tracks.ts';

/** Repeats, two wilds on a card, and too few cards to bring every car home. */
const ODD_DECK = [
  ...STANDARD_DECK.slice(0, 6).map(({ lines }) => ({ lines, copies: 2 })),
  { lines: [12, 3].map((value) => ({ colour: 'wild', value })), copies: 5 },
];

export const conformance: Conformance = {
  game: 'downforce',
  options: () =>
    fc
      .record({
        track: fc.constantFrom(...TRACKS.map(({ id }) => id)),
        powers: fc.constantFrom('all', 'all', 'base', 'expansion', 'expansion', 'none'),
        twoPowers: fc.boolean(),
        oddsBetting: fc.boolean(),
        beginner: fc.constantFrom(false, false, false, false, true),
        deck: fc.constantFrom<object>(STANDARD_DECK, STANDARD_DECK, ODD_DECK),
      })
      .map((options) => ({ ...options, twoPowers: options.twoPowers && options.powers === 'all' })),
};
