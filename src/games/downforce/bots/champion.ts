import { chancesOf } from '../../../bots/forecast.ts';
import { favouring, type Strategy } from '../../../bots/strategy.ts';
import type { Rules } from '../../../engine/game.ts';
import { raceOf } from '../options.ts';
import type { Downforce } from '../types.ts';
import { winnerForecast } from './evaluation.ts';
import { finishForecast } from './finish-forecast.ts';
import { chokepoints } from './outlook.ts';
import { pro } from './pro.ts';

export function downforceStrategy(rules: Rules<Downforce>): Strategy<Downforce> {
  const race = raceOf(rules.options);
  const finish = finishForecast(race, chokepoints(race.board));
  const winner = winnerForecast(race, finish);
  const policy = pro(rules);
  return {
    shortlist: (state, seat, legal, chance) => favouring(policy.choose(state, seat, legal, chance), legal, 0.2),
    playout: policy,
    secondGuess(state, seat) {
      state.sealed = state.sealed.map((choice, each) => (each === seat ? choice : null));
    },
    isQuiet: ({ phase }) => phase === 'card',
    horizon: () => 1,
    evaluate: (state) => chancesOf(winner, state),
    forecasts: { finish, winner },
  };
}
