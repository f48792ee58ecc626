import type { Space } from '../../track/track.ts';
import type { Car, Gauge, MovePhase, Options, Race, Resource } from './types.ts';

export const FULL = 7;
export const RESOURCES: readonly Resource[] = ['fuel', 'suspension', 'tires'];
export const GAUGES: readonly Gauge[] = [...RESOURCES, 'chassis'];

export const GAUGE_NAMES: Readonly<Record<Gauge, string>> = {
  fuel: 'Fuel',
  suspension: 'Suspension',
  tires: 'Tires',
  chassis: 'Chassis',
};

export function costOfSteps(steps: number): number {
  if (steps <= 3) return 1;
  return steps <= 6 ? 2 : 3;
}

/** A Red Line is paid once, on the total of its legs. A limp is free. */
export function costOfMove(phase: MovePhase, steps: number): number {
  return phase.by === 'limp' ? 0 : costOfSteps(phase.stepsTaken + steps);
}

/** Only the colour of the last space counts. */
export function canAfford({ board }: Race, car: Car, to: Space, cost: number): boolean {
  const resource = board.resource[to];
  return cost <= (resource === 'fuel' ? car.fuel : resource === 'tires' ? car.tires : car.suspension);
}

export function isLimping(car: Pick<Car, Resource>): boolean {
  return car.fuel === 0 || car.suspension === 0 || car.tires === 0;
}

export function limpAllowance({ shortLimp }: Options): number {
  return shortLimp ? 1 : 2;
}
