import type { Chance } from '../../engine/chance.ts';
import { finishRace } from './finish.ts';
import { CHOOSE, moveBy } from './phases.ts';
import { isInOwnStall } from './pit-stop.ts';
import { hasFinished } from './position.ts';
import { isLimping, limpAllowance } from './resources.ts';
import { towWrecksHemmingIn } from './towing.ts';
import type { Race, State, Tell } from './types.ts';

/** After this many whole rounds in which no car gets further, the race is decided on position. */
export const STANDSTILL_ROUNDS = 10;

/** Passes play on to the next running car. A race ends only with a round, so that all have had equal turns. */
export function endTurn(race: Race, state: State, chance: Chance, tell: Tell): void {
  const { cars } = state;
  const survivor = cars.find((car) => !car.wreck);
  if (cars.every((car) => car.wreck || car.seat === survivor?.seat)) {
    return finishRace(race, state, 'last-running', chance, tell);
  }
  do {
    state.mover = (state.mover + 1) % cars.length;
    if (state.mover !== state.starter) continue;
    if (cars.some((car) => hasFinished(race, car))) return finishRace(race, state, 'flag', chance, tell);
    if (state.round - state.lastAdvance >= STANDSTILL_ROUNDS)
      return finishRace(race, state, 'standstill', chance, tell);
    state.round++;
  } while (cars[state.mover].wreck);

  towWrecksHemmingIn(race, state, tell);
  const car = cars[state.mover];
  state.phase = isLimping(car) && !isInOwnStall(race, car) ? moveBy('limp', limpAllowance(race.options)) : CHOOSE;
}
