import { type Chance, drawFrom, pick } from '../../engine/chance.ts';
import { type Seat, seatsIn } from '../../engine/game.ts';
import { upTo } from '../../engine/lists.ts';
import { removeCard } from '../../engine/piles.ts';
import { cardOfCar, isCarCard, valueFor, withCard } from './cards.ts';
import { everyone } from './position.ts';
import { powersInPlay } from './powers.ts';
import { greenFlag } from './turn.ts';
import {
  type Action,
  type Bid,
  type Car,
  type Card,
  CARS,
  type Lot,
  type Open,
  type Power,
  type Race,
  type Sale,
  type State,
  type Tell,
} from './types.ts';

/** What a player who must bid and has no card for it pays. */
const LOWEST_BID = 1;

export function lotOnOffer({ lot }: Open): Lot {
  if (lot === null) throw new Error('No lot is on offer.');
  return lot;
}

export function offerLot({ options }: Race, state: State, chance: Chance, tell: Tell): void {
  const cars = CARS.slice();
  const bag = powersInPlay(options).slice();
  for (const sale of state.sales) {
    removeCard(cars, sale.car);
    for (const power of sale.powers) removeCard(bag, power);
  }
  const car = pick(cars, chance);
  const powers = upTo(Math.min(bag.length, options.twoPowers ? 2 : 1)).map(() => drawFrom(bag, chance));
  state.lot = { car, powers };
  tell?.({ type: 'lot', car, powers: [...powers] });
}

function carless({ owners, powers }: Open): readonly Seat[] {
  let seats = (1 << powers.length) - 1;
  for (const owner of owners) if (owner !== null) seats &= ~(1 << owner);
  return seatsIn(seats);
}

/** Everyone must own a car: once the lots left are just enough, owners stop bidding and the rest may not pass. */
export function isForcedLot(open: Open): boolean {
  const lotsLeft = CARS.length - open.sales.length;
  return lotsLeft <= open.powers.length && carless(open).length === lotsLeft;
}

export function bidders(open: Open): readonly Seat[] {
  return isForcedLot(open) ? carless(open) : everyone(open);
}

/** A card bids its value in the car's colour, or else its wild. */
export function bidValue(race: Race, card: Card | null, car: Car): number {
  return card === null ? LOWEST_BID : valueFor(race, card, car) || valueFor(race, card, null);
}

export function bidsOf(race: Race, state: State, seat: Seat): Action[] {
  const { car } = lotOnOffer(state);
  const bids = bidsIn(race, state.hands[seat], car);
  // A wild bids only for a player with no card of the colour.
  if (bids.length === 0) bids.push(...bidsIn(race, state.hands[seat], null));
  if (!isForcedLot(state)) bids.push({ type: 'pass' });
  return bids.length > 0 ? bids : [{ type: 'bid', card: null }];
}

function bidsIn(race: Race, hand: readonly Card[], colour: Car | null): Action[] {
  const bids: Action[] = [];
  for (let at = 0; at < hand.length; at++) {
    const card = hand[at];
    if ((at > 0 && card === hand[at - 1]) || isCarCard(race, card)) continue;
    if (valueFor(race, card, colour) > 0) bids.push({ type: 'bid', card });
  }
  return bids;
}

/** The highest bid wins. Ties go to the card with more lines, then to one with no wild, then to chance. */
function winningBid(race: Race, bids: readonly Bid[], chance: Chance): [Bid | undefined, Sale['tieBreak']] {
  const tests: [Sale['tieBreak'], (bid: Bid) => number][] = [
    [null, ({ amount }) => amount],
    ['lines', ({ card }) => (card === null ? 0 : race.lines[card].length)],
    ['no-wild', ({ card }) => Number(card === null || valueFor(race, card, null) === 0)],
  ];
  let leaders = bids.filter(({ amount }) => amount > 0);
  for (const [tieBreak, rank] of tests) {
    const highest = leaders.reduce((most, bid) => Math.max(most, rank(bid)), 0);
    leaders = leaders.filter((bid) => rank(bid) === highest);
    if (leaders.length <= 1) return [leaders[0], tieBreak];
  }
  return [pick(leaders, chance), 'chance'];
}

export function sellLot(race: Race, state: State, choices: State['sealed'], chance: Chance, tell: Tell): void {
  const { car, powers } = lotOnOffer(state);
  const bids = bidders(state).map((seat): Bid => {
    const choice = choices[seat];
    if (choice?.type !== 'bid') return { seat, card: null, amount: 0 };
    return { seat, card: choice.card, amount: bidValue(race, choice.card, car) };
  });
  // Every card goes back to its hand, but has now been seen.
  for (const { seat, card } of bids) {
    if (card !== null && !state.shown[seat].includes(card)) state.shown[seat] = withCard(state.shown[seat], card);
  }
  const [winner, tieBreak] = winningBid(race, bids, chance);
  const sale: Sale = { car, powers, buyer: winner?.seat ?? null, price: winner?.amount ?? 0, bids, tieBreak };
  state.sales = [...state.sales, sale];
  if (winner) giveCar(race, state, winner.seat, car);
  tell?.({ type: 'sale', ...sale, reveals: bids.map(({ seat }) => seat) });
  if (state.sales.length < CARS.length) return offerLot(race, state, chance, tell);
  state.lot = null;
  state.phase = 'keep';
  if (keepers(state).length === 0) keepPowers(state, [], tell);
}

export function giveCar(race: Race, state: State, seat: Seat, car: Car): void {
  state.owners = state.owners.with(car, seat);
  state.hands[seat] = withCard(state.hands[seat], cardOfCar(race, car));
  state.shown[seat] = withCard(state.shown[seat], cardOfCar(race, car));
}

export function powersWon({ sales }: Open, seat: Seat): Power[] {
  const won: Power[] = [];
  for (const { buyer, powers } of sales) if (buyer === seat) for (const power of powers) won.push(power);
  return won;
}

/** The players who have won more than one power, and must choose. */
export function keepers(open: Open): Seat[] {
  return everyone(open).filter((seat) => powersWon(open, seat).length > 1);
}

export function keepPowers(state: State, choices: State['sealed'], tell: Tell): void {
  state.powers = state.powers.map((_, seat) => {
    const choice = choices[seat];
    if (choice?.type !== 'keep') return powersWon(state, seat)[0] ?? null;
    tell?.({ type: 'keep', seat, power: choice.power, reveals: [seat] });
    return choice.power;
  });
  greenFlag(state, tell);
}
