import { chancesOf } from '../../../bots/forecast.ts';
import { byScore, favouring, type Strategy } from '../../../bots/strategy.ts';
import type { Rules } from '../../../engine/game.ts';
import { raceOf } from '../options.ts';
import type { Downforce } from '../types.ts';
import { winnerForecast } from './evaluation.ts';
import { finishForecast } from './finish-forecast.ts';
import { chokepoints, Outlook } from './outlook.ts';
import { playoutFrom } from './playout.ts';
import { pro, worthAfter } from './pro.ts';

/** In millions: a card or move that the pro rates this far behind its best is not tried. */
const TOLERANCE = 2.5;
/** Of sealed choices other than the pro's. The evaluation is at its weakest in the auction, with the whole race to run. */
const DOUBT = { bid: 0.7, other: 0.1 };

export function downforceStrategy(rules: Rules<Downforce>): Strategy<Downforce> {
  const race = raceOf(rules.options);
  const chokes = chokepoints(race.board);
  const finish = finishForecast(race, chokes);
  const winner = winnerForecast(race, finish);
  const careful = pro(rules);
  return {
    shortlist(state, seat, legal, chance) {
      if (rules.isSealed(state))
        return favouring(
          careful.choose(state, seat, legal, chance),
          legal,
          state.phase === 'auction' ? DOUBT.bid : DOUBT.other,
        );
      const outlook = new Outlook(race, chokes, state, seat);
      return byScore(legal, (action) => worthAfter(race, chokes, state, seat, outlook, action), TOLERANCE);
    },
    lookahead: (state, seat) => ({
      playout: playoutFrom(race, chokes, careful, state),
      isFarEnough: (_, cards) => rules.isSealed(state) || cards >= race.options.players,
      secondGuess(dealt) {
        dealt.sealed = dealt.sealed.map((choice, each) => (each === seat ? choice : null));
      },
    }),
    isQuiet: ({ phase }) => phase === 'card',
    evaluate: (state) => chancesOf(winner, state),
    forecasts: { finish, winner },
  };
}
