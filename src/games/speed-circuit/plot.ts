import type { Seat } from '../../engine/game.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { STEP } from './charts.ts';
import { mayAccelerateFrom } from './corners.ts';
import type { Bill, Car, CarIndex, State } from './types.ts';

export type Engine = Pick<Car, 'startSpeed' | 'acceleration' | 'deceleration' | 'topSpeed'>;

export function isRacing(car: Car): boolean {
  return car.status === 'running' || car.status === 'spun';
}

/** A team plots its cars one after the other. -1 once it is done. */
export function carToPlot({ cars }: State, seat: Seat): CarIndex {
  for (let car = 0; car < cars.length; car++) {
    if (cars[car].seat === seat && cars[car].plot === 0 && isRacing(cars[car])) return car;
  }
  return -1;
}

/** A driver may try for 20 more than the car has. From rest, even in a corner, it is start speed that counts. */
export function fastestPlot(board: Board, car: Engine, space: Space, speed: number): number {
  if (speed === 0) return Math.min(car.startSpeed, car.topSpeed) + STEP;
  const reach = mayAccelerateFrom(board, space) ? speed + car.acceleration + STEP : speed;
  return Math.min(reach, car.topSpeed + STEP);
}

const NO_BILLS: readonly Bill[] = [];

/** What a plot must settle before the car moves. */
export function billsForPlot(car: Engine, speed: number, plot: number): readonly Bill[] {
  const overBrakes = speed - plot - car.deceleration;
  if (overBrakes > 0) return [{ reason: 'braking', over: overBrakes, after: 0 }];
  if (speed === 0) return plot > Math.min(car.startSpeed, car.topSpeed) ? [tryFor('start')] : NO_BILLS;
  const bills = plot > speed + car.acceleration ? [tryFor('acceleration')] : NO_BILLS;
  return plot > car.topSpeed ? [...bills, tryFor('topSpeed')] : bills;
}

function tryFor(reason: Bill['reason']): Bill {
  return { reason, over: STEP, after: 0 };
}
