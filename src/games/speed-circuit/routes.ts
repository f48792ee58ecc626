import { FORBIDDEN, type StepRule } from '../../track/routes.ts';
import { crossesLine, type Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { MAX_CHART_ROWS, STEP } from './charts.ts';
import { entersCorner, followsArrow, keepsMargin, overLimit, staysOnArrow } from './corners.ts';
import type { Bill, CarIndex, Drive, Footing, Race, State } from './types.ts';

/** How a stretch is to be driven. */
export interface Going {
  readonly speed: number;
  /** The speed from the first corner that it enters onwards: lower than `speed` when it brakes late. */
  readonly cornerSpeed: number;
  /** The spaces that it must drive, and those of a slipstream that it may. */
  readonly spaces: number;
  readonly bonus: number;
  /** The line is the finish: the route ends there, and nothing past it is charged. */
  readonly lastLap: boolean;
}

// A route's memory: three flags, the chart row paid for in the corner it is in, and the price of all it has paid.
const ON_ARROW = 1;
const ENTERED_CORNER = 2;
const FINISHED = 4;
const ROW_SHIFT = 3;
const PRICE_SHIFT = 6;
export const PRICE = -1 << PRICE_SHIFT;
const IN_A_CORNER = ON_ARROW | (MAX_CHART_ROWS << ROW_SHIFT);

export function occupyTrack({ search }: Board, { cars }: State, except: CarIndex): void {
  search.clearTrack();
  for (let car = 0; car < cars.length; car++) {
    if (car !== except && cars[car].status === 'running') search.occupy(cars[car].space);
  }
}

/** Whether a car on this space has nowhere to go, as the track was last occupied. */
export function isBoxedIn({ search, onward }: Board, space: Space): boolean {
  return !search.isAnyFree(onward[space]);
}

export function mayFinish({ track }: Board, from: Space, going: Going): boolean {
  return going.lastLap && track.stepsToLine[from] <= going.spaces + going.bonus;
}

/** Leaves every free route in the board's search. */
export function searchRoutes({ board, cornerPrices }: Race, start: Footing, going: Going): void {
  const { speed, cornerSpeed } = going;
  const { track, isPlainRoad } = board;
  const lastLap = mayFinish(board, start.space, going);
  const rule: StepRule = (memory, from, to) => {
    if (lastLap) {
      if (memory & FINISHED) return FORBIDDEN;
      if (crossesLine(track, from, to)) return (memory & (PRICE | ENTERED_CORNER)) | FINISHED;
    }
    if (isPlainRoad[to] === 1 && (memory & IN_A_CORNER) === 0) return memory;
    let price = memory >> PRICE_SHIFT;
    const entered = memory & ENTERED_CORNER || entersCorner(board, from, to) ? ENTERED_CORNER : 0;
    const follows = followsArrow(board, (memory & ON_ARROW) > 0, from, to);
    const paid = keepsMargin(board, from, to) ? (memory >> ROW_SHIFT) & MAX_CHART_ROWS : 0;
    const over = overLimit(board, entered ? cornerSpeed : speed, to, follows);
    const row = over > 0 ? Math.max(paid, rowFor(over)) : paid;
    if (row > paid) price += Math.max(0, cornerPrices[row] - cornerPrices[paid]);
    return (price << PRICE_SHIFT) | (row << ROW_SHIFT) | entered | (staysOnArrow(board, follows, to) ? ON_ARROW : 0);
  };
  const memory = (rowFor(start.margin) << ROW_SHIFT) | (start.onArrow ? ON_ARROW : 0);
  board.search.run(start.space, memory, going.spaces + going.bonus, rule);
}

function rowFor(over: number): number {
  return Math.min(MAX_CHART_ROWS, (over / STEP) | 0);
}

export function hasFinished({ search }: Board, route: number): boolean {
  return (search.memory[route] & FINISHED) > 0;
}

export function hasEnteredCorner({ search }: Board, route: number): boolean {
  return (search.memory[route] & ENTERED_CORNER) > 0;
}

/**
 * Of the searched routes from `first` on that pass a test, the cheapest to each space, and a dearer one if only that keeps the car
 * on an arrow. Every way across the finish is one outcome.
 */
export function cheapestRoutes({ search }: Board, first: number, passes: (route: number) => boolean): number[] {
  const { count, space, memory } = search;
  const kept: number[] = [];
  routes: for (let route = first; route < count; route++) {
    if (!passes(route)) continue;
    for (let at = kept.length - 1; at >= 0; at--) {
      const rival = kept[at];
      if (space[rival] !== space[route] && !(memory[rival] & memory[route] & FINISHED)) continue;
      if (beats(memory[rival], memory[route])) continue routes;
      if (beats(memory[route], memory[rival])) {
        kept[at] = kept[kept.length - 1];
        kept.pop();
      }
    }
    kept.push(route);
  }
  return kept;
}

function beats(memory: number, other: number): boolean {
  return memory >> PRICE_SHIFT <= other >> PRICE_SHIFT && (memory & ON_ARROW) >= (other & ON_ARROW);
}

/** No route before this one is long enough, or over the finish. */
export function firstToComplete({ search, track }: Board, { spaces, lastLap }: Going): number {
  return search.firstOf(lastLap ? Math.min(spaces, track.stepsToLine[search.space[0]]) : spaces);
}

/** The searched routes that complete the move. */
export function fullDrives(board: Board, going: Going): Drive[] {
  const { search } = board;
  const completes = (route: number): boolean => search.steps[route] >= going.spaces || hasFinished(board, route);
  const routes = cheapestRoutes(board, firstToComplete(board, going), completes);
  return routes.map((route) => ({ type: 'drive', path: search.path(route) }));
}

/** The searched routes that run up behind a blockage. */
export function blockedDrives(board: Board): Drive[] {
  const { search } = board;
  const routes = cheapestRoutes(board, 0, (route) => isBoxedIn(board, search.space[route]));
  return routes.map((route) => ({ type: 'drive', path: search.path(route), blocked: true }));
}

export interface Trace extends Footing {
  /** One for each corner, due on the first space that is furthest over its limit. */
  bills: Bill[];
  /** The spaces driven before the first corner is entered, or all of them. */
  beforeCorner: number;
  crossesLine: boolean;
}

/** Follows a path without driving it: what its corners will charge, and how the car will stand at its end. */
export function trace(board: Board, start: Footing, path: readonly Space[], going: Going): Trace {
  let { space, onArrow, margin } = start;
  let beforeCorner = path.length;
  let crossed = false;
  let billedHere = false;
  const bills: Bill[] = [];
  for (let step = 0; step < path.length; step++) {
    const from = space;
    const to = path[step];
    space = to;
    crossed ||= crossesLine(board.track, from, to);
    if (crossed && going.lastLap) break;
    if (margin === 0 && !onArrow && board.isPlainRoad[to] === 1) continue;
    if (step < beforeCorner && entersCorner(board, from, to)) beforeCorner = step;
    if (!keepsMargin(board, from, to)) {
      margin = 0;
      billedHere = false;
    }
    const follows = followsArrow(board, onArrow, from, to);
    const over = overLimit(board, step < beforeCorner ? going.speed : going.cornerSpeed, to, follows);
    if (over > margin) {
      if (billedHere) bills.pop();
      bills.push({ reason: 'corner', over, after: step + 1 });
      margin = over;
      billedHere = true;
    }
    onArrow = staysOnArrow(board, follows, to);
  }
  return { space, onArrow, margin, bills, beforeCorner, crossesLine: crossed };
}
