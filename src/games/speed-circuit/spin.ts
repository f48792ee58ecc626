import type { Space } from '../../track/track.ts';
import type { Board } from './board.ts';
import { voidMargin } from './corners.ts';
import type { CarIndex, Retirement, State, Tell } from './types.ts';

/** The car stands beside its space, blocks nobody, and loses whatever was left of this turn. */
export function spin(state: State, index: CarIndex, tell: Tell): void {
  const car = state.cars[index];
  halt(state, index);
  car.status = 'spun';
  car.onArrow = false;
  car.spin = ++state.spins;
  tell?.({ type: 'spin', car: index, space: car.space });
}

export function retire(state: State, index: CarIndex, cause: Retirement, tell: Tell): void {
  const car = state.cars[index];
  halt(state, index);
  car.status = 'out';
  tell?.({ type: 'retire', car: index, space: car.space, cause });
}

/** Leaves a car at rest with its move over. */
export function halt(state: State, index: CarIndex): void {
  const car = state.cars[index];
  const { move, queue } = state;
  car.speed = 0;
  voidMargin(car);
  if (move && queue[0] === index) Object.assign(move, { path: [], driven: 0, bills: [], ends: true });
  else state.queue = queue.filter((other) => other !== index);
}

/** The space in each lane that covers the midpoint of this one. A wall keeps a car on its own side. */
export function rowOfSpace({ track }: Board, space: Space): Space[] {
  const [section, lane, index] = track.extents[space].ref;
  const lanes = track.sections[section];
  const wall = track.file.sections[section].wall?.after ?? Infinity;
  return lanes
    .filter((_, other) => other <= wall === lane <= wall)
    .map((spaces) => spaces[Math.floor(((2 * index + 1) * spaces.length) / (2 * lanes[lane].length))]);
}
