import { type Chance, rollDie } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { discard, discardAll, handLimit, holdsWild, selections } from './cards.ts';
import { endTurn } from './turn.ts';
import type { Action, CarIndex, Race, State, Tell } from './types.ts';

export const CHALLENGER_LOSES = 1;
export const DEFENDER_LOSES = 2;

/** Both roll a die, again on a tie, and the lower takes the damage. */
export function challenge(race: Race, state: State, target: CarIndex, chance: Chance, tell: Tell): void {
  const dice: [number, number][] = [];
  let margin = 0;
  while (margin === 0) {
    const pair: [number, number] = [rollDie(chance), rollDie(chance)];
    dice.push(pair);
    margin = pair[0] - pair[1];
  }
  tell?.({ type: 'challenge', car: state.mover, target, dice });
  const [car, points] = margin > 0 ? [target, DEFENDER_LOSES] : [state.mover, CHALLENGER_LOSES];
  // Anyone with a card is asked, Wild or not, so that the question shows nothing.
  if (state.hands[state.cars[car].seat].length > 0) state.phase = { step: 'damage', car, points };
  else takeDamage(race, state, car, points, chance, tell);
}

export function answersToDamage(state: State, seat: Seat): Action[] {
  return holdsWild(state, seat) ? [{ type: 'take-damage' }, { type: 'wild' }] : [{ type: 'take-damage' }];
}

export function shrugOff(race: Race, state: State, car: CarIndex, chance: Chance, tell: Tell): void {
  const { seat } = state.cars[car];
  discard(state, seat, 'wild');
  tell?.({ type: 'shrug-off', car, reveals: [seat] });
  endTurn(race, state, chance, tell);
}

export function takeDamage(
  race: Race,
  state: State,
  index: CarIndex,
  points: number,
  chance: Chance,
  tell: Tell,
): void {
  const car = state.cars[index];
  tell?.({ type: 'damage', car: index, points: Math.min(points, car.chassis) });
  car.chassis = Math.max(0, car.chassis - points);
  if (car.chassis > 0) return endTurn(race, state, chance, tell);

  car.wreck = 1 + Math.max(...state.cars.map((other) => other.wreck));
  tell?.({ type: 'wreck', car: index });
  const limit = handLimit(state, car.seat);
  if (limit === 0) discardAll(state, car.seat, [...state.hands[car.seat]], tell);
  if (state.hands[car.seat].length > limit) state.phase = { step: 'discard', seat: car.seat };
  else endTurn(race, state, chance, tell);
}

/** A team left with one car keeps three cards. */
export function discardsAfterWreck(state: State, seat: Seat): Action[] {
  const excess = state.hands[seat].length - handLimit(state, seat);
  return selections(state.hands[seat], excess, excess).map((cards) => ({ type: 'discard', cards }));
}
