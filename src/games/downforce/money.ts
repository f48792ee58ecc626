import type { Result, Seat } from '../../engine/game.ts';
import { best, sum, upTo } from '../../engine/lists.ts';
import { runningOrder } from './position.ts';
import { type BettingRound, type Car, CARS, type Open, type Options, type Race } from './types.ts';

type Books = Open & { readonly bets: readonly BettingRound<Car | null>[] };

/** One player's column of the score sheet, in millions. */
export interface Account {
  prizes: number;
  /** For each bet made so far. One that is hidden from the viewer counts as 0. */
  bets: number[];
  bids: number;
  total: number;
}

/** Places count from 0. A car that has not finished has the place -1, and earns nothing. */
export function prizeFor({ payouts }: Options, place: number): number {
  return payouts.prizes[place] ?? 0;
}

/** What a bet pays for a place. With odds, it is multiplied by where the car ran when the bet was made. */
export function betPayout(options: Options, bet: number, order: readonly Car[], car: Car, place: number): number {
  if (!options.oddsBetting) return options.payouts.bets[bet][place] ?? 0;
  return (options.payouts.odds[bet][place] ?? 0) * (order.indexOf(car) + 1);
}

export function accountOf(options: Options, books: Books, seat: Seat): Account {
  const { finished, owners, sales } = books;
  const prizes = sum(finished.map((car, place) => (owners[car] === seat ? prizeFor(options, place) : 0)));
  const bets = books.bets.map(({ order, picks }, bet) => {
    const car = picks[seat];
    return car === null ? 0 : betPayout(options, bet, order, car, finished.indexOf(car));
  });
  const bids = sum(sales.map(({ buyer, price }) => (buyer === seat ? price : 0)));
  return { prizes, bets, bids, total: prizes + sum(bets) - bids };
}

/** The most money wins, and a tie goes to the best-placed car. In the beginner race only that car counts. */
export function resultOf({ options, board }: Race, books: Books): Result {
  const ownersInOrder = runningOrder(board, books).map((car) => books.owners[car]);
  const scores = upTo(options.players).map((seat) =>
    options.beginner ? CARS.length - ownersInOrder.indexOf(seat) : accountOf(options, books, seat).total,
  );
  const seats = ownersInOrder.filter((seat) => seat !== null);
  return { winners: [best(seats, (seat) => scores[seat])], scores };
}
