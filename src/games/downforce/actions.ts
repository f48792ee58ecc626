import type { Chance } from '../../engine/chance.ts';
import { NOBODY, ONLY, type Seat, seatsIn } from '../../engine/game.ts';
import { bidders, bidsOf, keepers, keepPowers, powersWon, sellLot } from './auction.ts';
import { everyone, runningOrder } from './position.ts';
import { answer, answersTo, findQuestion, nextTask, playCard, playsOf, whoAnswers } from './resolve.ts';
import { endCard, nextTurn } from './turn.ts';
import { type Action, CARS, type Open, type Race, type State, type Tell } from './types.ts';

const BETS: readonly Action[] = CARS.map((car) => ({ type: 'bet', car }));

export function isSealed({ phase }: Open): boolean {
  return phase === 'auction' || phase === 'keep' || phase === 'bet';
}

/** Everyone with a part in the present question, whether or not their sealed choice is in. */
function seatsAsked(open: Open): readonly Seat[] {
  switch (open.phase) {
    case 'resolve':
      return ONLY[whoAnswers(open, nextTask(open))];
    case 'card':
      return ONLY[open.active];
    case 'auction':
      return bidders(open);
    case 'keep':
      return keepers(open);
    case 'bet':
      return everyone(open);
    case 'over':
      return NOBODY;
  }
}

export function waitingOn(state: State): readonly Seat[] {
  const asked = seatsAsked(state);
  if (!isSealed(state)) return asked;
  let seats = 0;
  for (const seat of asked) if (state.sealed[seat] === null) seats |= 1 << seat;
  return seatsIn(seats);
}

export function legal(race: Race, state: State, seat: Seat): readonly Action[] {
  if (state.sealed[seat] !== null || !seatsAsked(state).includes(seat)) return [];
  switch (state.phase) {
    case 'resolve':
      return (state.choices ??= answersTo(race, state, nextTask(state)));
    case 'card':
      return playsOf(race, state, seat);
    case 'auction':
      return bidsOf(race, state, seat);
    case 'keep':
      return powersWon(state, seat).map((power) => ({ type: 'keep', power }));
    default:
      return BETS;
  }
}

export function apply(race: Race, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell): void {
  if (isSealed(state)) return seal(race, state, seat, action, chance, tell);
  if (action.type === 'play') playCard(race, state, action, tell);
  else answer(race, state, action, tell);
  if (!findQuestion(race, state, tell)) endCard(race, state, chance, tell);
}

function seal(race: Race, state: State, seat: Seat, action: Action, chance: Chance, tell: Tell): void {
  const choices = state.sealed.slice();
  choices[seat] = action;
  state.sealed = choices;
  if (action.type === 'bet') tell?.({ type: 'bet', seat, car: action.car, bet: state.bets.length, audience: [seat] });
  if (waitingOn(state).length > 0) return;
  state.sealed = choices.map(() => null);
  if (state.phase === 'auction') return sellLot(race, state, choices, chance, tell);
  if (state.phase === 'keep') return keepPowers(state, choices, tell);
  const picks = choices.filter((choice) => choice?.type === 'bet').map(({ car }) => car);
  state.bets = [...state.bets, { order: runningOrder(race.board, state), picks }];
  nextTurn(race, state, tell);
}
