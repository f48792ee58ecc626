import type * as fc from 'fast-check';
import type { GameId } from '../engine/game.ts';

/** What a game tells the conformance suite, from a `conformance.fixture.ts` in its own folder. */
export interface Conformance {
  game: GameId;
  /** Valid options for this many players, leaning towards short games. */
  options(players: number): fc.Arbitrary<object>;
  /** For a game that waits on several seats in the open: whether this referee's view is such a moment. */
  isOpenTalk?(view: any): boolean;
}
