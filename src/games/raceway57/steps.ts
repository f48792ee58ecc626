import { AHEAD, DIAGONAL, FORBIDDEN, type RouteSearch, SIDEWAYS, type StepRule } from '../../track/routes.ts';
import { MAX_SPACES } from '../../track/file.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { hasFinished } from './position.ts';
import { CUT_OFF, CUT_OFF_SHIFT, PULLED_OUT_SHIFT, WENT_SIDEWAYS } from './route-memory.ts';
import type { Car, MovePhase, Race, State } from './types.ts';

// What the step rule needs to know about the other cars, by space. Filled in for each search and wiped after it.
const cutsOff = new Uint8Array(MAX_SPACES);
const pullsOutOn = new Uint8Array(MAX_SPACES);
const isArrowBlocked = new Uint8Array(MAX_SPACES);

const step: StepRule = (before, from, to, kind) => {
  const memory = before & ~CUT_OFF;
  if (kind === AHEAD) return memory & ~WENT_SIDEWAYS;
  if (kind === DIAGONAL) return memory | (cutsOff[to] << CUT_OFF_SHIFT) | (pullsOutOn[from] << PULLED_OUT_SHIFT);
  if (kind === SIDEWAYS) return memory & WENT_SIDEWAYS ? FORBIDDEN : memory | WENT_SIDEWAYS;
  return isArrowBlocked[from] ? FORBIDDEN : memory;
};

/** Every route open to the mover in this phase. Valid until the board is searched again. */
export function searchMove(race: Race, state: State, phase: MovePhase): RouteSearch {
  const { board } = race;
  const { cars } = state;
  const mover = cars[state.mover];
  const search = phase.by === 'swap' ? board.routesOfEachLength : board.shortestRoutes;
  search.clearTrack();
  for (let index = 0; index < cars.length; index++) {
    const other = cars[index];
    if (other === mover || other.towed) continue;
    search.occupy(other.space);
    if (!canBeChallenged(race, mover, other)) continue;
    for (const space of board.track.ahead[other.space]) cutsOff[space] |= 1 << index;
    if (race.options.challengeFromBehind)
      for (const space of board.behind[other.space]) pullsOutOn[space] |= 1 << index;
  }
  searchFrom(board, search, mover.space, phase.memory, phase.allowance);
  for (const other of cars) {
    for (const space of board.track.ahead[other.space]) cutsOff[space] = 0;
    for (const space of board.behind[other.space]) pullsOutOn[space] = 0;
  }
  return search;
}

/** Runs a search that already knows which spaces are occupied. */
export function searchFrom(board: Board, search: RouteSearch, from: Space, memory: number, allowance: number): void {
  for (const arrow of board.dropDowns) {
    isArrowBlocked[arrow.from] = 0;
    for (const space of arrow.over) if (search.isOccupied(space)) isArrowBlocked[arrow.from] = 1;
  }
  search.run(from, memory, allowance, step);
}

/** A quick answer for the usual case. False does not mean that the car is boxed in. */
export function isClearAhead(board: Board, cars: readonly Car[], car: Car): boolean {
  const next = board.track.ahead[car.space][0];
  if (next === undefined || !mayStopOn(board, car.pit, next) || board.track.crossing[next].length > 0) return false;
  for (const other of cars) if (other.space === next) return false;
  return true;
}

/** Other cars' stalls may be driven through, but not stopped in. */
export function mayStopOn(board: Board, pit: number, space: Space): boolean {
  return board.pit[space] === 0 || board.pit[space] === pit;
}

function canBeChallenged(race: Race, by: Car, car: Car): boolean {
  return car.seat !== by.seat && !car.wreck && !race.board.pit[car.space] && !hasFinished(race, car);
}
