import { TrackError } from '../../engine/errors.ts';
import type { Point } from '../file.ts';

/** What a file holds: lines on a flat page with y growing downwards, at any scale. */
export interface Drawing {
  readonly pieces: readonly (readonly Point[])[];
  readonly name?: string;
  /** Whether the first point is likely to be the start line. A drawing program starts anywhere. */
  readonly startsAtLine: boolean;
}

export const MAX_OUTLINE_BYTES = 20_000_000;
export const MAX_NESTING = 64;

export type Place = readonly [longitude: number, latitude: number];

export function isOnEarth([longitude, latitude]: Place): boolean {
  return Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90;
}

/** North is up. Over the size of a circuit the Earth is flat, but a degree of longitude shrinks towards the poles. */
export function flattened(pieces: readonly (readonly Place[])[]): Point[][] {
  const [west, north] = pieces.find((piece) => piece.length > 0)?.[0] ?? [0, 0];
  const shrink = Math.cos((north * Math.PI) / 180);
  return pieces.map((piece) =>
    piece.map(([longitude, latitude]) => [(((longitude - west + 900) % 360) - 180) * shrink, north - latitude]),
  );
}

export function tooDeep(): TrackError {
  return new TrackError(`The file is nested more than ${MAX_NESTING} deep.`);
}
