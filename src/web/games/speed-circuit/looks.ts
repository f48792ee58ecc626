import type { Attribute } from '../../../games/speed-circuit/charts.ts';
import type { Car, CarIndex } from '../../../games/speed-circuit/types.ts';
import { LIVERIES, type Livery } from '../../ui/livery.tsx';

/** The countryside, in the flat inks of an old grand prix poster. */
export interface Landscape {
  ground: string;
  verge: string;
  contour: string;
  trees: readonly [string, string];
  clumps: number;
  /** Roofs take the place of most trees. */
  town?: boolean;
}

const PARK: Landscape = {
  ground: '#b9c98b',
  verge: '#d5dca6',
  contour: '#a9bb7b',
  trees: ['#4c7a52', '#659463'],
  clumps: 70,
};

const LANDSCAPES: Readonly<Record<string, Landscape>> = {
  'old-harbour': { ...PARK, ground: '#e6d5b3', verge: '#f3e9d2', contour: '#dac7a1', clumps: 110, town: true },
  saltmarsh: { ground: '#cfd3ac', verge: '#e5e3c0', contour: '#b3c6b0', trees: ['#7f9a72', '#98b088'], clumps: 26 },
  hochwald: { ground: '#8fae80', verge: '#bccf98', contour: '#82a274', trees: ['#2c5945', '#3f7255'], clumps: 420 },
};

export function landscapeOf(trackId: string): Landscape {
  return Object.hasOwn(LANDSCAPES, trackId) ? LANDSCAPES[trackId] : PARK;
}

export const INK = '#1b1f27';
export const CREAM = '#fbf4e2';
export const ASPHALT = '#3a3f4a';
export const ARROW = '#6cc7ff';
export const SIGN_RED = '#d3332f';

const HEAT = ['#a32a33', '#a32a33', '#a8452b', '#96601f', '#6f7029', '#35705a', '#2b6478'];

/** The slower the space, the hotter its paint. The number is always printed too. */
export function paintFor(limit: number): string {
  return HEAT[Math.min(HEAT.length, limit / 20) - 1];
}

/** A team's cars share a livery. */
export function badgeOf(cars: readonly Car[], car: CarIndex): { livery: Livery; label: number } {
  return { livery: LIVERIES[cars[car].seat], label: car + 1 };
}

export const ATTRIBUTE_NAMES: Readonly<Record<Attribute, string>> = {
  startSpeed: 'Start speed',
  acceleration: 'Acceleration',
  deceleration: 'Deceleration',
  topSpeed: 'Top speed',
  wear: 'Wear',
};
