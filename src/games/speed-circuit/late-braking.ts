import type { Board } from './board.ts';
import { STEP } from './charts.ts';
import {
  cheapestRoutes,
  firstToComplete,
  type Going,
  hasEnteredCorner,
  hasFinished,
  isBoxedIn,
  mayFinish,
  type Trace,
} from './routes.ts';
import type { Bill, Car, Drive, Move } from './types.ts';

/** The row of the Deceleration Chart: 20 more than the whole turn's braking is over the car's deceleration. */
export function lateBrakingOver(car: Pick<Car, 'speed' | 'deceleration'>, lastSpeed: number, brakeTo: number): number {
  return Math.max(0, Math.max(lastSpeed, car.speed) - brakeTo - car.deceleration) + STEP;
}

/** A car brakes late only for a corner that it enters, or for a corner or a blockage that it stops in front of. */
function hasCause(board: Board, route: number, speed: number): boolean {
  const space = board.search.space[route];
  if (hasEnteredCorner(board, route)) return true;
  if (hasFinished(board, route)) return false;
  return (speed > 0 && board.isBeforeCorner[space] === 1) || isBoxedIn(board, space);
}

/**
 * The speeds that it may brake to, highest first, from the routes searched at its plotted speed. The whole move is
 * one space for each 20 mph of the new speed, counting those already driven.
 */
export function lateBrakingSpeeds(board: Board, going: Going, move: Pick<Move, 'taken' | 'through'>): number[] {
  const { count, steps } = board.search;
  const driven = move.taken + move.through.length;
  const speeds: number[] = [];
  let fewest = going.spaces;
  // A route ends at the flag, so it stands for every speed that would take the car that far or further.
  const toFlag = mayFinish(board, board.search.space[0], going) ? stepsToFlagByCorner(board) : Infinity;
  while (fewest > toFlag) speeds.push((driven + --fewest) * STEP);
  // A car that is passing through another cannot stop where it is.
  const first = move.through.length > 0 ? 1 : 0;
  for (let route = count - 1; route >= first; route--) {
    if (steps[route] >= fewest) continue;
    const speed = (driven + steps[route]) * STEP;
    if (!hasCause(board, route, speed)) continue;
    speeds.push(speed);
    fewest = steps[route];
  }
  return speeds;
}

function stepsToFlagByCorner(board: Board): number {
  for (let route = 0; route < board.search.count; route++) {
    if (hasFinished(board, route) && hasEnteredCorner(board, route)) return board.search.steps[route];
  }
  return Infinity;
}

/** Where it can end, from the routes searched at its new speed. */
export function lateBrakingDrives(board: Board, going: Going): Drive[] {
  const { search } = board;
  const fits = (route: number): boolean =>
    (search.steps[route] === going.spaces || hasFinished(board, route)) && hasCause(board, route, going.cornerSpeed);
  return cheapestRoutes(board, firstToComplete(board, going), fits).map((route) => ({
    type: 'drive',
    path: search.path(route),
  }));
}

/** The car slows in the space before the corner or the blockage. Whatever comes before that is taken at full speed. */
export function withLateBraking({ bills, beforeCorner }: Trace, over: number): Bill[] {
  const braking: Bill = { reason: 'lateBraking', over, after: beforeCorner };
  return [
    ...bills.filter((bill) => bill.after <= beforeCorner),
    braking,
    ...bills.filter((bill) => bill.after > beforeCorner),
  ];
}
