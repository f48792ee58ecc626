import { chancesFrom, type Features, type Forecast, networkOf, strengthOfRow } from '../../../bots/forecast.ts';
import { type Chance, pick } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import { best } from '../../../engine/lists.ts';
import { runningOrder } from '../position.ts';
import { type Action, type Car, CARS, type Race, type State } from '../types.ts';
import { amountOf, chooseBid } from './bidding.ts';
import { WEIGHTS } from './weights.ts';

// What the champion takes its rivals to have bet, and to be about to bid.

/** Rivals are expected to bid as they have so far, or else as a pro would, which counts as this many bids seen. */
const PRO_BIDS = 3;
/** And as this many, they may bid anything. */
const ODD_BIDS = 1;
const GRAIN = 1024;

/** By car: what suggests that a seat named it for a bet, given the car that it named for the bet before. */
function betRows(race: Race, state: State, seat: Seat, bet: number, before: Car | undefined): Features[] {
  const now = runningOrder(race.board, state);
  const { order } = state.bets[bet];
  return CARS.map((car) => {
    const place = order.indexOf(car);
    return {
      led: Number(place === 0),
      wasSecond: Number(place === 1),
      place: place / 3,
      placeAtOdds: race.options.oddsBetting ? place / 3 : 0,
      own: Number(state.owners[car] === seat),
      unowned: Number(state.owners[car] === null),
      again: Number(car === before),
      leadsNow: Number(now[0] === car),
      placeNow: now.indexOf(car) / 3,
      bet: bet - 1,
    };
  });
}

/** Which car a seat bet on. It is fitted to one bet of the player whose turn it is. */
export function betForecast(race: Race): Forecast<State> {
  const betOf = ({ discards, bets }: State): number => discards.length % bets.length;
  return {
    network: networkOf(WEIGHTS.bet),
    rows(state) {
      const { active, bets } = state;
      return bets.length === 0 ? [] : betRows(race, state, active, betOf(state), bets[betOf(state) - 1]?.picks[active]);
    },
    outcome: (_, state) => [state.bets[betOf(state)].picks[state.active]],
  };
}

function drawBy(chances: readonly number[], chance: Chance): number {
  let left = (chance.below(GRAIN) + 0.5) / GRAIN;
  let at = 0;
  while (at < chances.length - 1 && (left -= chances[at]) > 0) at++;
  return at;
}

/** Deals the rivals likely bets, from what everyone can see in `from`. */
export function betDealer(
  race: Race,
  { network }: Forecast<State>,
  from: State,
  viewer: Seat,
): (chance: Chance) => State['bets'] {
  const known: number[][] = [];
  const chancesFor = (seat: Seat, bet: number, before: Car | undefined): number[] =>
    (known[(seat * from.bets.length + bet) * CARS.length + (before ?? 0)] ??= chancesFrom(
      betRows(race, from, seat, bet, before).map((row) => strengthOfRow(network, row)),
    ));
  return (chance) => {
    let before: readonly Car[] = [];
    return from.bets.map(({ order, picks }, bet) => {
      before = picks.map((car, seat) => (seat === viewer ? car : drawBy(chancesFor(seat, bet, before[seat]), chance)));
      return { order, picks: before };
    });
  };
}

/** A table that bids high must be outbid, or left to overpay, so the champion goes by the bids that it has seen. */
export function rivalBidder(
  race: Race,
  from: State,
  viewer: Seat,
): (state: State, seat: Seat, legal: readonly Action[], chance: Chance) => Action {
  const seen = from.sales.flatMap(({ bids }) => bids.filter(({ seat }) => seat !== viewer));
  return (state, seat, legal, chance) => {
    const habit = chance.below(seen.length + PRO_BIDS + ODD_BIDS);
    if (habit < seen.length) return best(legal, (bid) => -Math.abs(amountOf(race, state, bid) - seen[habit].amount));
    return habit < seen.length + PRO_BIDS ? chooseBid(race, state, seat, legal) : pick(legal, chance);
  };
}
