import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { STEP } from './charts.ts';
import type { Car } from './types.ts';

/** A car is on an arrow from its first space for as long as it takes the arrow's steps. */
export function followsArrow(board: Board, onArrow: boolean, from: Space, to: Space): boolean {
  return board.startsArrow[to] === 1 || (onArrow && board.arrowNext[from] === to);
}

/** Whether the arrow still matters once the car stands on the space. */
export function staysOnArrow(board: Board, follows: boolean, space: Space): boolean {
  return follows && board.arrowNext[space] >= 0;
}

/** The mph by which entering a space breaks its limit. An arrow adds 20 to the limits along it. */
export function overLimit(board: Board, speed: number, space: Space, follows: boolean): number {
  const limit = board.limit[space];
  return limit === 0 ? 0 : Math.max(0, speed - limit - (follows ? STEP : 0));
}

/** A margin is good for one pass of one corner. */
export function keepsMargin(board: Pick<Board, 'section'>, from: Space, to: Space): boolean {
  return board.section[from] === board.section[to];
}

export function entersCorner(board: Pick<Board, 'section' | 'limit'>, from: Space, to: Space): boolean {
  return board.limit[to] > 0 && (board.limit[from] === 0 || !keepsMargin(board, from, to));
}

/** A car may not accelerate from a corner, except from the last space with a limit in its own lane. */
export function mayAccelerateFrom(board: Board, space: Space): boolean {
  if (board.limit[space] === 0) return true;
  const [next] = board.track.ahead[space];
  return next === undefined || board.limit[next] === 0 || !keepsMargin(board, space, next);
}

export function voidMargin(car: Car): void {
  car.margin = 0;
  car.cornerWear = 0;
  car.cornerRolled = false;
}

export function stepTo(board: Board, car: Car, to: Space): void {
  if (!keepsMargin(board, car.space, to)) voidMargin(car);
  car.onArrow = staysOnArrow(board, followsArrow(board, car.onArrow, car.space, to), to);
  car.space = to;
}

/** Puts a car on the road, on the grid or after a spin. The space's limit is not charged. */
export function placeOn(board: Board, car: Car, space: Space): void {
  car.status = 'running';
  car.space = space;
  car.onArrow = board.startsArrow[space] === 1;
}
