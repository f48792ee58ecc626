import { type Chance, drawFrom, pick } from '../../engine/chance.ts';
import { knowsSecretsOf, type Viewer } from '../../engine/game.ts';
import { addCard, without } from '../../engine/piles.ts';
import { legal } from './actions.ts';
import type { BettingRound, Bid, Car, Card, Open, Race, Sale, State, View } from './types.ts';

function copyBid({ seat, card, amount }: Bid): Bid {
  return { seat, card, amount };
}

function copySale({ car, powers, buyer, price, bids, tieBreak }: Sale): Sale {
  return { car, powers: powers.slice(), buyer, price, bids: bids.map(copyBid), tieBreak };
}

function copyOpen(open: Open): Open {
  return {
    phase: open.phase,
    grid: open.grid.slice(),
    lot: open.lot && { car: open.lot.car, powers: open.lot.powers.slice() },
    sales: open.sales.map(copySale),
    owners: open.owners.slice(),
    powers: open.powers.slice(),
    spaces: open.spaces.slice(),
    started: open.started.slice(),
    finished: open.finished.slice(),
    linesCrossed: open.linesCrossed,
    active: open.active,
    card: open.card,
    wilds: open.wilds.slice(),
    agenda: open.agenda.map((task) => ({ ...task })),
    discards: open.discards.slice(),
  };
}

/** Every state is made here or in `start`, with its fields in one order, which keeps the rules' code monomorphic. */
function stateOf(open: Open, secrets: Omit<State, keyof Open>): State {
  return {
    phase: open.phase,
    grid: open.grid,
    lot: open.lot,
    sales: open.sales,
    owners: open.owners,
    powers: open.powers,
    spaces: open.spaces.slice(),
    started: open.started.slice(),
    finished: open.finished,
    linesCrossed: open.linesCrossed,
    active: open.active,
    card: open.card,
    wilds: open.wilds,
    agenda: open.agenda.slice(),
    discards: open.discards,
    hands: secrets.hands.slice(),
    shown: secrets.shown.slice(),
    piles: secrets.piles,
    bag: secrets.bag,
    bets: secrets.bets,
    sealed: secrets.sealed,
    choices: secrets.choices,
  };
}

export function clone(state: State): State {
  return stateOf(state, state);
}

export function viewOf(state: State, viewer: Viewer): View {
  return Object.assign(copyOpen(state), {
    viewer,
    seats: state.hands.map((hand, seat) => {
      const choice = state.sealed[seat];
      return {
        handSize: hand.length,
        hand: knowsSecretsOf(viewer, seat) ? hand.slice() : null,
        shown: state.shown[seat].slice(),
        pile: state.piles[seat],
        hasChosen: choice !== null,
        choice: choice && knowsSecretsOf(viewer, seat) ? { ...choice } : null,
      };
    }),
    bets: state.bets.map(({ order, picks }) => ({
      order: order.slice(),
      picks: picks.map((car, seat) => (state.phase === 'over' || knowsSecretsOf(viewer, seat) ? car : null)),
    })),
  });
}

export function fromView(race: Race, view: View, chance: Chance): State {
  const bag = unseenCards(race, view);
  const hands = view.seats.map(({ hand, shown, handSize }) => {
    if (hand) return hand.slice();
    const guess = shown.slice();
    while (guess.length < handSize) addCard(guess, drawFrom(bag, chance));
    return guess;
  });
  const state = stateOf(copyOpen(view), {
    hands,
    shown: view.seats.map(({ shown }) => shown.slice()),
    piles: view.seats.map(({ pile }) => pile),
    bag,
    bets: view.bets.map((round) => guessBets(round, chance)),
    sealed: view.seats.map(() => null),
    choices: null,
  });
  state.sealed = view.seats.map(({ hasChosen, choice }, seat) =>
    hasChosen ? { ...(choice ?? pick(legal(race, state, seat), chance)) } : null,
  );
  return state;
}

function unseenCards(race: Race, view: View): Card[] {
  const seen = view.discards.slice();
  for (const { hand, shown } of view.seats) for (const card of hand ?? shown) seen.push(card);
  return without(race.deck, seen);
}

/** Most bets go on the leader, so about three guesses in four do, and the rest lean towards the front. */
function guessBets({ order, picks }: BettingRound<Car | null>, chance: Chance): BettingRound {
  const place = (): number => chance.below(order.length);
  const guess = (): Car => order[Math.min(place() < 4 ? 0 : order.length, place(), place())];
  return { order: order.slice(), picks: picks.map((car) => car ?? guess()) };
}
