import type { Chance } from '../../engine/chance.ts';
import type { Seat } from '../../engine/game.ts';
import { discardAll, draw, HAND_SIZE, handLimit, selections } from './cards.ts';
import { FULL } from './resources.ts';
import type { Action, Car, Card, Gauges, Options, Race, State, Tell } from './types.ts';

export function isInOwnStall({ board }: Race, car: Car): boolean {
  return board.pit[car.space] === car.pit;
}

export function servicePoints({ slowPits }: Options): number {
  return slowPits ? 3 : 4;
}

/** Every way to share out the crew's points. No gauge goes past full, and points left over are lost. */
export function possibleRepairs(options: Options, car: Gauges): Gauges[] {
  const found: Gauges[] = [];
  const points = servicePoints(options);
  const most = (level: number, spent: number): number => Math.min(FULL - level, points - spent);
  for (let fuel = most(car.fuel, 0); fuel >= 0; fuel--) {
    for (let suspension = most(car.suspension, fuel); suspension >= 0; suspension--) {
      for (let tires = most(car.tires, fuel + suspension); tires >= 0; tires--) {
        for (let chassis = most(car.chassis, fuel + suspension + tires); chassis >= 0; chassis--) {
          found.push({ fuel, suspension, tires, chassis });
        }
      }
    }
  }
  return found;
}

export function repair(state: State, repairs: Gauges, tell: Tell): void {
  const car = state.cars[state.mover];
  car.fuel += repairs.fuel;
  car.suspension += repairs.suspension;
  car.tires += repairs.tires;
  car.chassis += repairs.chassis;
  tell?.({ type: 'service', car: state.mover, repairs: { ...repairs } });
}

export function possibleExchanges(state: State, seat: Seat): Action[] {
  return selections(state.hands[seat], 0, HAND_SIZE).map((cards) => ({ type: 'discard', cards }));
}

/** The hand is refilled, but a team too draws no more than three cards in a turn. */
export function cardsDrawnInExchange(state: State, seat: Seat, givenUp: number): number {
  return Math.min(HAND_SIZE, handLimit(state, seat) - state.hands[seat].length + givenUp);
}

export function exchange(state: State, seat: Seat, cards: readonly Card[], chance: Chance, tell: Tell): void {
  const count = cardsDrawnInExchange(state, seat, cards.length);
  discardAll(state, seat, cards, tell);
  draw(state, seat, count, chance, tell);
}
