import { type Chance, shuffled } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { giveCar, offerLot } from './auction.ts';
import { drawCards, TWO_PLAYER_HAND } from './cards.ts';
import { greenFlag } from './turn.ts';
import { CARS, type Race, type State, type Tell } from './types.ts';

export function start(race: Race, chance: Chance, tell: Tell): State {
  const { players, beginner } = race.options;
  const seats = upTo(players);
  const share = Math.floor(race.deck.length / players);
  const handSize = players === 2 ? Math.min(share, TWO_PLAYER_HAND) : share;
  const grid = shuffled(CARS, chance);
  const state: State = {
    phase: 'auction',
    grid,
    lot: null,
    sales: [],
    owners: CARS.map(() => null),
    powers: seats.map(() => null),
    spaces: CARS.map((car) => race.board.grid[grid.indexOf(car)]),
    started: CARS.map(() => false),
    finished: [],
    linesCrossed: 0,
    active: 0,
    card: null,
    wilds: [],
    agenda: [],
    discards: [],
    hands: seats.map(() => []),
    shown: seats.map(() => []),
    piles: seats.map(() => share - handSize),
    bag: race.deck,
    bets: [],
    sealed: seats.map(() => null),
    choices: null,
  };
  for (const seat of seats) drawCards(state, seat, handSize, chance);
  if (beginner) {
    const dealt = shuffled(CARS, chance).slice(CARS.length % players);
    dealt.forEach((car, at) => giveCar(race, state, at % players, car));
    greenFlag(state, tell);
  } else {
    offerLot(race, state, chance, tell);
  }
  return state;
}
