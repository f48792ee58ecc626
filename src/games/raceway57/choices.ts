import { legalMoves } from './destinations.ts';
import { HIGHEST_ROLL, moveBy, SWAP_STEPS } from './phases.ts';
import { isInOwnStall, possibleRepairs } from './pit-stop.ts';
import { bandOf, HIGHEST_CARD } from './position.ts';
import { isLimping, limpAllowance } from './resources.ts';
import { hasRoomForAStep } from './steps.ts';
import type { Action, Car, Card, MovePhase, Race, State } from './types.ts';

export type Lock = 'first-move' | 'limping' | 'position';

/** Why the mover may not use a card on its move, if it may not. */
export function lockOn(race: Race, state: Pick<State, 'cars' | 'mover'>, card: Card): Lock | undefined {
  const car = state.cars[state.mover];
  if (card === 'wild' ? !car.hasMoved : !hasEveryCarMoved(state.cars)) return 'first-move';
  if (isLimping(car)) return 'limping';
  return card !== 'wild' && card > highestCard(race, state) ? 'position' : undefined;
}

/** Cards wait for the whole field, which takes more than a round if a car is boxed in on the grid. */
function hasEveryCarMoved(cars: readonly Car[]): boolean {
  return cars.every((car) => car.hasMoved || car.wreck);
}

function highestCard(race: Race, { cars, mover }: Pick<State, 'cars' | 'mover'>): number {
  return HIGHEST_CARD[bandOf(race, cars, cars[mover])];
}

function leadsSomewhere(race: Race, state: State, by: MovePhase['by'], allowance: number): boolean {
  return legalMoves(race, state, moveBy(by, allowance)).length > 0;
}

/** What a turn can be spent on. A way of moving is offered only if it leads somewhere. */
export function turnChoices(race: Race, state: State): Action[] {
  const car = state.cars[state.mover];
  const hand = state.hands[car.seat];
  // Any car can pay for one step, so room for one settles the matter for every way of moving.
  const hasRoom = hasRoomForAStep(race.board, state.cars, car);

  const choices: Action[] = [];
  if (isLimping(car)) {
    if (hasRoom || leadsSomewhere(race, state, 'limp', limpAllowance(race.options))) choices.push({ type: 'limp' });
  } else {
    if (hasRoom || leadsSomewhere(race, state, 'die', HIGHEST_ROLL)) choices.push({ type: 'roll' });
    const maySwap = hasRoom || leadsSomewhere(race, state, 'swap', SWAP_STEPS);
    const highest = highestCard(race, state);
    const mayUseCards = hasEveryCarMoved(state.cars);
    for (let at = 0; at < hand.length && mayUseCards; at++) {
      const card = hand[at];
      if (at > 0 && card === hand[at - 1]) continue;
      if (card !== 'wild' && card <= highest && (hasRoom || leadsSomewhere(race, state, 'card', card))) {
        choices.push({ type: 'card', card });
      }
      if (maySwap) choices.push({ type: 'swap', card });
    }
  }
  if (choices.length === 0) choices.push({ type: 'pass' });
  if (isInOwnStall(race, car)) {
    for (const repairs of possibleRepairs(race.options, car)) choices.push({ type: 'service', repairs });
  }
  return choices;
}
