import { AHEAD, DIAGONAL, FORBIDDEN, type RouteSearch, SIDEWAYS, type StepRule } from '../../track/routes.ts';
import { MAX_SPACES } from '../../track/file.ts';
import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { hasFinished } from './position.ts';
import { CUT_OFF, CUT_OFF_SHIFT, PULLED_OUT_SHIFT, WENT_SIDEWAYS } from './route-memory.ts';
import type { Car, CarIndex, MovePhase, Race, State } from './types.ts';

// What the step rule needs to know about the other cars, by space. Filled in for each search and wiped after it.
const cutsOff = new Uint8Array(MAX_SPACES);
const pullsOutOn = new Uint8Array(MAX_SPACES);
const marked: Space[] = [];
let marks = 0;

function mark(cars: Uint8Array, spaces: readonly Space[], car: CarIndex): void {
  for (let at = 0; at < spaces.length; at++) {
    cars[spaces[at]] |= 1 << car;
    marked[marks++] = spaces[at];
  }
}

const step: StepRule = (before, from, to, kind) => {
  const memory = before & ~CUT_OFF;
  if (kind === AHEAD) return memory & ~WENT_SIDEWAYS;
  if (kind === DIAGONAL) return memory | (cutsOff[to] << CUT_OFF_SHIFT) | (pullsOutOn[from] << PULLED_OUT_SHIFT);
  if (kind === SIDEWAYS) return memory & WENT_SIDEWAYS ? FORBIDDEN : memory | WENT_SIDEWAYS;
  // A Drop Down, which the search offers only while no car stands under its arrow.
  return memory;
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
    mark(cutsOff, board.track.ahead[other.space], index);
    if (race.options.challengeFromBehind) mark(pullsOutOn, board.track.behind[other.space], index);
  }
  searchFrom(search, mover.space, phase.memory, phase.allowance);
  for (; marks > 0; marks--) cutsOff[marked[marks - 1]] = pullsOutOn[marked[marks - 1]] = 0;
  return search;
}

/** Runs a search that already knows which spaces are occupied. */
export function searchFrom(search: RouteSearch, from: Space, memory: number, allowance: number): void {
  search.run(from, memory, allowance, step);
}

/** A quick answer for the usual case. False does not mean that the car is boxed in. */
export function hasRoomForAStep(board: Board, cars: readonly Car[], car: Car): boolean {
  steps: for (const next of board.touching[car.space]) {
    if (!mayStopOn(board, car.pit, next) || board.track.crossing[next].length > 0) continue;
    for (const other of cars) if (other.space === next) continue steps;
    return true;
  }
  return false;
}

/** Other cars' stalls may be driven through, but not stopped in. */
export function mayStopOn(board: Board, pit: number, space: Space): boolean {
  return board.pit[space] === 0 || board.pit[space] === pit;
}

function canBeChallenged(race: Race, by: Car, car: Car): boolean {
  return car.seat !== by.seat && !car.wreck && !race.board.pit[car.space] && !hasFinished(race, car);
}
