import type { Game, Rules } from '../../engine/game.ts';
import { apply, isSealed, legal, waitingOn } from './actions.ts';
import { audit } from './audit.ts';
import { comment } from './commentary.ts';
import { resultOf } from './money.ts';
import { PLAYERS, raceOf, readOptions } from './options.ts';
import { start } from './start.ts';
import type { Downforce } from './types.ts';
import { clone, fromView, viewOf } from './view.ts';

export const downforce: Game<Downforce> = {
  id: 'downforce',
  name: 'Downforce',
  players: PLAYERS,
  configure(input: unknown): Rules<Downforce> {
    const options = readOptions(input);
    const race = raceOf(options);
    return {
      game: 'downforce',
      options,
      start: (chance, emit) => start(race, chance, emit),
      waitingOn,
      legal: (state, seat) => legal(race, state, seat),
      apply: (state, seat, action, chance, emit) => apply(race, state, seat, action, chance, emit),
      clone,
      view: viewOf,
      fromView: (view, chance) => fromView(race, view, chance),
      result: (state) => (state.phase === 'over' ? resultOf(race, state) : undefined),
      isSealed,
      // A bid that made itself would show a hand with no choice in it. A last card is still its player's to play.
      mustAsk: (state) => state.phase === 'auction' || state.phase === 'card',
      audit: (state) => audit(race, state),
      comment: (event, names) => comment(race, event, names),
    };
  },
};
