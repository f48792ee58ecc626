import type { Game, Rules } from '../../engine/game.ts';
import { apply, isSealed, legal, waitingOn } from './actions.ts';
import { audit } from './audit.ts';
import { comment } from './commentary.ts';
import { start } from './garage.ts';
import { PLAYERS, raceOf, readOptions } from './options.ts';
import { resultOf } from './scoring.ts';
import type { SpeedCircuit } from './types.ts';
import { clone, fromView, viewOf } from './view.ts';

export const speedCircuit: Game<SpeedCircuit> = {
  id: 'speed-circuit',
  name: 'Speed Circuit',
  players: PLAYERS,
  configure(input: unknown): Rules<SpeedCircuit> {
    const options = readOptions(input);
    const race = raceOf(options);
    return {
      game: 'speed-circuit',
      options,
      start: () => start(race),
      waitingOn,
      legal: (state, seat) => legal(race, state, seat),
      apply: (state, seat, action, chance, emit) => apply(race, state, seat, action, chance, emit),
      clone,
      view: viewOf,
      fromView: (view, chance) => fromView(race, view, chance),
      result: (state) => resultOf(race, state),
      isSealed,
      mustAsk: () => false,
      audit: (state) => audit(race, state),
      comment: (event, names) => comment(options, event, names),
    };
  },
};
