import { crossesLine } from '../../track/track.ts';
import { stepTo } from './corners.ts';
import { BONUS_LAPS, finishingPoints } from './scoring.ts';
import type { Move, Race, State, Tell } from './types.ts';

/** Takes a passing car into the occupied spaces that it has won. False if that has carried it over the finish. */
export function driveThrough(race: Race, state: State, move: Move, tell: Tell): boolean {
  if (move.through.length === 0) return true;
  const car = state.cars[state.queue[0]];
  Object.assign(move, { path: move.through, driven: 0, through: [] });
  driveOn(race, state, move, move.path.length, tell);
  car.onArrow = false;
  return car.status !== 'finished';
}

/** Takes the car along its path until this many of its spaces are behind. */
export function driveOn(race: Race, state: State, move: Move, until: number, tell: Tell): void {
  if (until <= move.driven) return;
  const index = state.queue[0];
  const car = state.cars[index];
  const from = car.space;
  tell?.({ type: 'drive', car: index, from, path: move.path.slice(move.driven, until) });
  move.taken += until - move.driven;
  while (move.driven < until) stepTo(race.board, car, move.path[move.driven++]);
  if (crossesLine(race.board.track, from, car.space) && ++car.lap > 1) completeLap(race, state, move, tell);
}

function completeLap({ options }: Race, { cars, queue, lapOrders }: State, move: Move, tell: Tell): void {
  const [car] = queue;
  const lap = cars[car].lap - 1;
  const place = lapOrders[lap - 1].push(car);
  tell?.({ type: 'lap', car, lap, place, bonus: place === 1 && lap <= BONUS_LAPS });
  if (lap < options.laps) return;
  cars[car].status = 'finished';
  move.ends = true;
  move.bills = [];
  tell?.({ type: 'finish', car, place, points: finishingPoints(place, cars.length) });
}
