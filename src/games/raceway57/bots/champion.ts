import { chancesOf } from '../../../bots/forecast.ts';
import { byScore, type Strategy } from '../../../bots/strategy.ts';
import type { Rules } from '../../../engine/game.ts';
import { raceOf } from '../race.ts';
import type { Raceway57, State } from '../types.ts';
import { winnerForecast } from './evaluation.ts';
import { Judge, pro } from './pro.ts';

/** In turns: an action that the pro rates this far behind its best is not tried. */
const TOLERANCE = 0.45;

function isStartOfTurn({ phase }: State): boolean {
  return phase.step === 'choose' || (phase.step === 'move' && phase.by === 'limp');
}

export function raceway57Strategy(rules: Rules<Raceway57>): Strategy<Raceway57> {
  const race = raceOf(rules.options);
  const judge = new Judge(race);
  const winner = winnerForecast(race, judge);
  const playout = pro(rules);
  return {
    shortlist: (state, seat, legal) => byScore(legal, (action) => -judge.turnsAfter(state, seat, action), TOLERANCE),
    isQuiet: isStartOfTurn,
    // Once or twice round the table, which shows who is blocked and which cards each place unlocks.
    lookahead: ({ cars }, _seat, { isAmple }) => ({
      playout,
      isFarEnough: (_, turns) => turns >= cars.length * (isAmple ? 2 : 1),
    }),
    evaluate: (state) => chancesOf(winner, state),
    forecasts: { winner },
  };
}
