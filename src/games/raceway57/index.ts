import { type Game, NOBODY, ONLY, type Rules } from '../../engine/game.ts';
import { apply, legal, mustAsk, seatToAct } from './actions.ts';
import { audit } from './audit.ts';
import { comment } from './commentary.ts';
import { resultOf } from './finish.ts';
import { PLAYERS, readOptions } from './options.ts';
import { raceOf } from './race.ts';
import { start } from './start.ts';
import type { Raceway57 } from './types.ts';
import { clone, fromView, viewOf } from './view.ts';

export const raceway57: Game<Raceway57> = {
  id: 'raceway57',
  name: 'Raceway 57',
  players: PLAYERS,
  configure(input: unknown): Rules<Raceway57> {
    const options = readOptions(input);
    const race = raceOf(options);
    return {
      game: 'raceway57',
      options,
      start: (chance, emit) => start(race, chance, emit),
      waitingOn(state) {
        const seat = seatToAct(state);
        return seat === undefined ? NOBODY : ONLY[seat];
      },
      legal: (state, seat) => legal(race, state, seat),
      apply: (state, seat, action, chance, emit) => apply(race, state, seat, action, chance, emit),
      clone,
      view: viewOf,
      fromView: (view, chance) => fromView(race, view, chance),
      result: (state) => resultOf(race, state),
      isSealed: () => false,
      mustAsk,
      audit: (state) => audit(race, state),
      comment: (event, names) => comment(options, event, names),
    };
  },
};
