import type { Game, Rules } from '../../engine/game.ts';
import { apply, isSealed, legal, resultOf, start, waitingOn } from './actions.ts';
import { audit } from './audit.ts';
import { comment } from './commentary.ts';
import { PLAYERS, setUp } from './options.ts';
import { type RallyGame, TALK_LEVELS } from './types.ts';
import { clone, fromView, viewOf } from './view.ts';

export const rally: Game<RallyGame> = {
  id: 'rally',
  name: 'Rally',
  players: PLAYERS,
  cooperative: { option: 'talk', levels: TALK_LEVELS },
  configure(input: unknown): Rules<RallyGame> {
    const run = setUp(input);
    return {
      game: 'rally',
      options: run.options,
      start: (chance, emit) => start(run, chance, emit),
      waitingOn,
      legal: (state, seat) => legal(run, state, seat),
      apply: (state, seat, action, chance, emit) => apply(run, state, seat, action, chance, emit),
      clone,
      view: viewOf,
      fromView: (view, chance) => fromView(run, view, chance),
      result: (state) => resultOf(run, state),
      isSealed,
      // A commit or an answer that came at once would show that the hand left no choice.
      mustAsk: (state) => isSealed(state) || state.phase === 'answer',
      // Hints and answers are rationed, and the crew would remember one that was taken back.
      isFinal: ({ type }) => type === 'hint' || type === 'answer',
      audit: (state) => audit(run, state),
      comment: (event, names) => comment(run, event, names),
    };
  },
};
