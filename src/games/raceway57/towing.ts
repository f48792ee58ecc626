import type { Space } from '../../track/track.ts';
import { isInOwnStall } from './pit-stop.ts';
import { isLimping, limpAllowance } from './resources.ts';
import { mayStopOn, searchFrom } from './steps.ts';
import type { Car, Race, State, Tell } from './types.ts';

/** A car that is not limping can always pay for this many steps. */
const ALWAYS_AFFORDABLE = 3;

function isWreckOnRoad({ wreck, towed }: Car): boolean {
  return Boolean(wreck) && !towed;
}

/** Tows away the wrecks that would keep the mover from ever getting further, were every running car lifted off. */
export function towWrecksHemmingIn(race: Race, state: State, tell: Tell): void {
  if (!state.cars.some(isWreckOnRoad)) return;
  const { board, options } = race;
  const { track, shortestRoutes: search } = board;
  const car = state.cars[state.mover];
  search.clearTrack();
  for (const other of state.cars) if (isWreckOnRoad(other)) search.occupy(other.space);
  // Usually one step forward is open, and there is no need to search.
  for (const next of track.onward[car.space]) if (!search.isOccupied(next) && mayStopOn(board, car.pit, next)) return;

  // In its own stall a car can be repaired first.
  const allowance = isLimping(car) && !isInOwnStall(race, car) ? limpAllowance(options) : ALWAYS_AFFORDABLE;
  // Over several turns a car can shuffle any distance sideways.
  const stops = new Set<Space>([car.space]);
  for (const stop of stops) {
    searchFrom(search, stop, 0, allowance);
    for (let route = 1; route < search.count; route++) {
      const space = search.space[route];
      if (!mayStopOn(board, car.pit, space)) continue;
      if (track.progress[space] !== track.progress[car.space]) return;
      stops.add(space);
    }
  }

  const walls = [...stops]
    .flatMap((stop) => board.touching[stop])
    .flatMap((space) => [space, ...track.crossing[space]]);
  for (const wreck of state.cars.filter((other) => isWreckOnRoad(other) && walls.includes(other.space))) {
    wreck.towed = true;
    tell?.({ type: 'tow', car: state.cars.indexOf(wreck) });
  }
}
