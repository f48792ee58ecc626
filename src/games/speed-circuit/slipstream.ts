import type { Charts } from './charts.ts';
import type { Car, CarIndex, Race, State } from './types.ts';

/** Both cars must be quick enough, and the follower no faster than the leader. */
export function bonusSpaces({ slipstream }: Charts, follower: number, leader: number): number {
  if (follower < slipstream.one || follower > leader) return 0;
  return leader >= slipstream.two ? 2 : 1;
}

/** The cars that this one is directly behind: more than one where its lane widens into two. Spun cars do not count. */
export function carsDirectlyAhead({ board }: Race, { cars }: State, car: Car): CarIndex[] {
  const found: CarIndex[] = [];
  if (car.status !== 'running') return found;
  for (const space of board.track.ahead[car.space]) {
    for (let other = 0; other < cars.length; other++) {
      if (cars[other].space === space && cars[other].status === 'running') found.push(other);
    }
  }
  return found;
}

/** Judged on the plots, before anyone moves. */
export function findTow(race: Race, state: State, car: Car): CarIndex | null {
  let tow: CarIndex | null = null;
  if (car.plot < race.charts.slipstream.one) return tow;
  for (const leader of carsDirectlyAhead(race, state, car)) {
    const { plot } = state.cars[leader];
    if (bonusSpaces(race.charts, car.plot, plot) > 0 && (tow === null || plot > state.cars[tow].plot)) tow = leader;
  }
  return tow;
}

/** Judged again when the car moves: a leader that has spun, crashed or slowed below it gives nothing. */
export function slipstreamOf({ charts }: Race, { cars, queue }: State, car: Car): number {
  if (car.towedBy === null) return 0;
  // A lapped car moves after the one that it tows.
  const { plot, speed } = cars[car.towedBy];
  return bonusSpaces(charts, car.speed, queue.includes(car.towedBy) ? plot : speed);
}
