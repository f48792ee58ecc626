import { chancesOf } from '../../../bots/forecast.ts';
import { byScore, type Candidate, favouring, type Strategy } from '../../../bots/strategy.ts';
import type { Rules, Seat } from '../../../engine/game.ts';
import { raceOf } from '../options.ts';
import type { Action, Downforce, Phase, Race, State } from '../types.ts';
import { amountOf, profitOf } from './bidding.ts';
import { winnerForecast } from './evaluation.ts';
import { finishForecast } from './finish-forecast.ts';
import { chokepoints, Outlook } from './outlook.ts';
import { playoutFrom } from './playout.ts';
import { pro, worthAfter } from './pro.ts';
import { betDealer, betForecast } from './rivals.ts';

/** In millions: a card or move that the pro rates this far behind its best is not tried. */
const TOLERANCE = 2.5;
/** Of sealed choices other than the pro's. */
const DOUBT = 0.1;
/** A bet gains from a longer look, and a card does not. The auction is judged at the green flag. */
const ROUNDS_AHEAD: Readonly<Record<Phase, number>> = { auction: 0, keep: 0, card: 1, resolve: 1, bet: 2, over: 0 };

/** One bid of each amount, the pro's favourites first. */
function shortlistBids(race: Race, state: State, seat: Seat, legal: readonly Action[]): Candidate<Action>[] {
  const ranked = byScore(legal, profitOf(race, state, seat), 1).map(({ action }) => action);
  const amounts = ranked.map((bid) => amountOf(race, state, bid));
  const distinct = ranked.filter((_, at) => amounts.indexOf(amounts[at]) === at);
  return favouring(ranked[0], distinct, DOUBT);
}

export function downforceStrategy(rules: Rules<Downforce>): Strategy<Downforce> {
  const race = raceOf(rules.options);
  const chokes = chokepoints(race.board);
  const finish = finishForecast(race, chokes);
  const winner = winnerForecast(race, finish);
  const bet = betForecast(race);
  const careful = pro(rules);
  return {
    shortlist(state, seat, legal, chance) {
      if (state.phase === 'auction') return shortlistBids(race, state, seat, legal);
      if (rules.isSealed(state)) return favouring(careful.choose(state, seat, legal, chance), legal, DOUBT);
      const outlook = new Outlook(race, chokes, state, seat);
      return byScore(legal, (action) => worthAfter(race, chokes, state, seat, outlook, action), TOLERANCE);
    },
    lookahead(from, seat) {
      const dealBets = betDealer(race, bet, from, seat);
      const rounds = ROUNDS_AHEAD[from.phase];
      return {
        playout: playoutFrom(race, chokes, careful, from, seat),
        isFarEnough: (_, cards) => cards >= rounds * race.options.players,
        secondGuess(dealt, chance) {
          dealt.sealed = dealt.sealed.map((choice, each) => (each === seat ? choice : null));
          dealt.bets = dealBets(chance);
        },
      };
    },
    isQuiet: ({ phase }) => phase === 'card',
    evaluate: (state) => chancesOf(winner, state),
    forecasts: { finish, winner, bet },
  };
}
