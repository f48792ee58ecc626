import { chancesFrom, chancesOf, type Forecast } from '../../../bots/forecast.ts';
import { upTo } from '../../../engine/lists.ts';
import { betPayout, prizeFor, resultOf } from '../money.ts';
import { stepsLeft } from '../position.ts';
import { type Car, CARS, type Race, type State } from '../types.ts';
import { WEIGHTS } from './weights.ts';

const PODIUM = 3;
/** Podiums less likely than this are left out. */
const NEGLIGIBLE = 0.002;
/** In millions: how far the lower places, and each bet still to be made, blur a lead. */
const BLUR = 0.9;
const BLUR_PER_BET = 0.7;
/** Money does not count in the beginner race, so the first owned car home is given a prize that outweighs all else. */
const BEGINNER_PRIZES = [20, 5, 1];

interface Prospects {
  /** By seat: its expected millions, and its share of the podiums on which it has the most. */
  readonly money: number[];
  readonly share: number[];
}

/** Goes through the likely podiums, since who wins depends on how the bets overlap and not on their sum alone. */
function prospectsOf({ options }: Race, state: State, odds: readonly number[]): Prospects {
  const { owners, bets, finished } = state;
  const seats = upTo(options.players);
  const prize = (place: number): number =>
    options.beginner ? (BEGINNER_PRIZES[place] ?? 0) : prizeFor(options, place);
  const purse = seats.map(() => 0);
  const settle = (car: Car, place: number, sign: number): void => {
    const owner = owners[car];
    if (owner !== null) purse[owner] += sign * prize(place);
    for (let bet = 0; bet < bets.length; bet++) {
      const { order, picks } = bets[bet];
      const payout = sign * betPayout(options, bet, order, car, place);
      for (let seat = 0; seat < picks.length; seat++) if (picks[seat] === car) purse[seat] += payout;
    }
  };
  for (const { buyer, price } of state.sales) if (buyer !== null && !options.beginner) purse[buyer] -= price;
  finished.forEach((car, place) => settle(car, place, 1));

  const blur = BLUR + BLUR_PER_BET * (options.beginner ? 0 : options.payouts.bets.length - bets.length);
  const racing = CARS.map((car) => !finished.includes(car));
  const money = seats.map(() => 0);
  const share = seats.map(() => 0);
  let covered = 0;
  const count = (place: number, likelihood: number): void => {
    const totals = purse.slice();
    for (const car of CARS) {
      const owner = owners[car];
      if (!racing[car] || owner === null) continue;
      let expected = place;
      for (const other of CARS) if (racing[other] && other !== car) expected += odds[other] / (odds[other] + odds[car]);
      const whole = Math.floor(expected);
      totals[owner] += prize(whole) + (expected - whole) * (prize(whole + 1) - prize(whole));
    }
    const wins = chancesFrom(totals.map((total) => total / blur));
    for (const seat of seats) {
      money[seat] += likelihood * totals[seat];
      share[seat] += likelihood * wins[seat];
    }
    covered += likelihood;
  };
  const fill = (place: number, likelihood: number): void => {
    if (place >= PODIUM) return count(place, likelihood);
    let all = 0;
    for (const car of CARS) if (racing[car]) all += odds[car];
    for (const car of CARS) {
      const next = (likelihood * odds[car]) / all;
      if (!racing[car] || next < NEGLIGIBLE) continue;
      racing[car] = false;
      settle(car, place, 1);
      fill(place + 1, next);
      settle(car, place, -1);
      racing[car] = true;
    }
  };
  fill(finished.length, 1);
  return { money: money.map((each) => each / covered), share: share.map((each) => each / covered) };
}

/** Who will have the most money, given how the cars are expected to finish. */
export function winnerForecast(race: Race, finish: Forecast<State>): Forecast<State> {
  return {
    weights: Object.values(WEIGHTS.winner),
    rows(state) {
      const odds = chancesOf(finish, state).map((chance) => chance + 1e-9);
      const { money, share } = prospectsOf(race, state, odds);
      const toGo = Math.min(...CARS.map((car) => stepsLeft(race.board, state, car))) / race.board.lap;
      return money.map((millions, seat) => {
        const lead = Math.log(share[seat] + 1e-4);
        const owned = CARS.filter((car) => state.owners[car] === seat).length;
        return {
          lead,
          leadEarly: lead * toGo,
          money: millions / 5,
          moneyEarly: (millions / 5) * toGo,
          carsEarly: owned * toGo,
        };
      });
    },
    outcome: (end) => resultOf(race, end).winners,
  };
}
