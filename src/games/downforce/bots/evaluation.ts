import { chancesOf, type Forecast, networkOf } from '../../../bots/forecast.ts';
import { sum } from '../../../engine/lists.ts';
import { BETS } from '../board.ts';
import { resultOf } from '../money.ts';
import { stepsLeft } from '../position.ts';
import { CARS, type Race, type State } from '../types.ts';
import { PODIUM, prospectsOf } from './prospects.ts';
import { WEIGHTS } from './weights.ts';

/** Who will have the most money, given how the cars are expected to finish. */
export function winnerForecast(race: Race, finish: Forecast<State>): Forecast<State> {
  return {
    network: networkOf(WEIGHTS.winner),
    rows(state) {
      const odds = chancesOf(finish, state).map((chance) => chance + 1e-9);
      const { money, share } = prospectsOf(race, state, odds);
      const toGo = Math.min(...CARS.map((car) => stepsLeft(race.board, state, car))) / race.board.lap;
      const mean = sum(money) / money.length;
      return money.map((millions, seat) => {
        const lead = Math.log(share[seat] + 1e-4);
        const margin = (millions - mean) / 5;
        let owned = 0;
        let ownsWinner = 0;
        for (const car of CARS) {
          if (state.owners[car] !== seat) continue;
          owned++;
          ownsWinner += odds[car];
        }
        return {
          lead,
          leadEarly: lead * toGo,
          money: margin,
          moneyEarly: margin * toGo,
          carsEarly: owned * toGo,
          toGo,
          share: share[seat],
          betsMade: state.bets.length / BETS,
          ownsWinner,
          carsHome: Math.min(PODIUM, state.finished.length) / PODIUM,
        };
      });
    },
    outcome: (end) => resultOf(race, end).winners,
  };
}
