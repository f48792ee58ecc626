import { upTo } from '../../../engine/lists.ts';
import { betPayout, prizeFor } from '../money.ts';
import { type Car, CARS, type Options, type Race, type State } from '../types.ts';

export const PODIUM = 3;
/** Podiums less likely than this are left out. */
const NEGLIGIBLE = 0.001;
/** In millions: how far the lower places, and each bet still to be made, blur a lead. */
const BLUR = 0.9;
const BLUR_PER_BET = 0.7;
/** Money does not count in the beginner race, so the first owned car home is given a prize that outweighs all else. */
const BEGINNER_PRIZES = [20, 5, 1];
/** Keeps the odds finite when house rules pay out hundreds of millions. */
const HIGHEST_POWER = 150;

export interface Prospects {
  /** By seat: its expected millions, and its share of the podiums on which it has the most. */
  readonly money: number[];
  readonly share: number[];
}

function prize(options: Options, place: number): number {
  return options.beginner ? (BEGINNER_PRIZES[place] ?? 0) : prizeFor(options, place);
}

/** By seat: what a car pays out if it comes home in this place. */
function payouts(options: Options, { owners, bets, hands }: State, car: Car, place: number): number[] {
  const paid = hands.map((_, seat) => (seat === owners[car] ? prize(options, place) : 0));
  for (let bet = 0; bet < bets.length; bet++) {
    const { order, picks } = bets[bet];
    const payout = betPayout(options, bet, order, car, place);
    for (let seat = 0; seat < picks.length; seat++) if (picks[seat] === car) paid[seat] += payout;
  }
  return paid;
}

/** The prize that a car can expect if it misses the podium. */
function consolation(options: Options, racing: readonly Car[], odds: readonly number[], car: Car): number {
  const places = Math.min(racing.length, CARS.length - PODIUM);
  let beatenBy = 0;
  for (const other of racing) if (other !== car) beatenBy += odds[other] / (odds[other] + odds[car]);
  const expected = CARS.length - places + (beatenBy * (places - 1)) / (racing.length - 1 || 1);
  const whole = Math.floor(expected);
  return prize(options, whole) + (expected - whole) * (prize(options, whole + 1) - prize(options, whole));
}

/** Goes through the likely podiums, since who wins depends on how the bets overlap and not on their sum alone. */
export function prospectsOf({ options }: Race, state: State, odds: readonly number[]): Prospects {
  const { owners, finished } = state;
  const { players } = options;
  const racing = CARS.filter((car) => !finished.includes(car));
  const consolations = racing.map((car) => consolation(options, racing, odds, car));

  // What each seat has if none of its cars and bets comes any higher than off the podium.
  const money = upTo(players).fill(0);
  for (const { buyer, price } of state.sales) if (buyer !== null && !options.beginner) money[buyer] -= price;
  finished.forEach((car, place) => payouts(options, state, car, place).forEach((paid, seat) => (money[seat] += paid)));
  racing.forEach((car, at) => {
    const owner = owners[car];
    if (owner !== null) money[owner] += consolations[at];
  });

  // A seat's odds of winning are e to the power of its money, so each place on the podium multiplies them.
  const blur = BLUR + BLUR_PER_BET * (options.beginner ? 0 : options.payouts.bets.length - state.bets.length);
  const oddsFor = (millions: number): number =>
    millions === 0 ? 1 : Math.exp(Math.max(-HIGHEST_POWER, Math.min(HIGHEST_POWER, millions / blur)));
  const places = upTo(Math.max(0, PODIUM - finished.length)).map((depth) =>
    racing.map((car, at) => {
      const gains = payouts(options, state, car, finished.length + depth);
      const owner = owners[car];
      if (owner !== null) gains[owner] -= consolations[at];
      return { gains, factors: gains.map(oddsFor), likelihood: 0 };
    }),
  );
  const seatOdds = upTo(places.length + 1).map(() => money.map(oddsFor));
  const share = money.map(() => 0);
  /** `taken` has a bit for each car already on the podium, and `field` is the odds of the rest. */
  const fill = (depth: number, taken: number, field: number, likelihood: number): number => {
    const now = seatOdds[depth];
    if (depth === places.length) {
      let all = 0;
      for (let seat = 0; seat < players; seat++) all += now[seat];
      for (let seat = 0; seat < players; seat++) share[seat] += (likelihood * now[seat]) / all;
      return likelihood;
    }
    let covered = 0;
    for (let at = 0; at < racing.length; at++) {
      const next = (likelihood * odds[racing[at]]) / field;
      if (taken & (1 << at) || next < NEGLIGIBLE) continue;
      const place = places[depth][at];
      for (let seat = 0; seat < players; seat++) seatOdds[depth + 1][seat] = now[seat] * place.factors[seat];
      const below = fill(depth + 1, taken | (1 << at), field - odds[racing[at]], next);
      place.likelihood += below;
      covered += below;
    }
    return covered;
  };
  const covered = fill(
    0,
    0,
    racing.reduce((all, car) => all + odds[car], 0),
    1,
  );
  for (const place of places) {
    for (const { gains, likelihood } of place) {
      for (let seat = 0; seat < players; seat++) money[seat] += (gains[seat] * likelihood) / covered;
    }
  }
  return { money, share: share.map((each) => each / covered) };
}
