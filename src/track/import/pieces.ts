import { TrackError } from '../../engine/errors.ts';
import { best, sum } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import type { Point } from '../file.ts';
import { sidesOf } from '../loop.ts';

export type Line = readonly Point[];

/** What a file holds: lines on a flat page with y growing downwards, at any scale. */
export interface Drawing {
  readonly pieces: readonly Line[];
  /** It came in degrees, so it may be a recording, and its unit is now the metre. */
  readonly isMapped?: boolean;
  readonly name?: string;
  /** Whether the first point is likely to be the start line. A drawing program starts anywhere. */
  readonly startsAtLine: boolean;
}

export const MAX_OUTLINE_BYTES = 20_000_000;
export const MAX_NESTING = 64;
const METRES_IN_A_DEGREE = 111_200;

export type Place = readonly [longitude: number, latitude: number];

export function isOnEarth([longitude, latitude]: Place): boolean {
  return Math.abs(longitude) <= 360 && Math.abs(latitude) <= 90;
}

/** North is up. Over the size of a circuit the Earth is flat, but a degree of longitude shrinks towards the poles. */
export function flattened(pieces: readonly (readonly Place[])[]): Pick<Drawing, 'pieces' | 'isMapped'> {
  // A recording's first fix is the likeliest to be wrong.
  const longest = best(pieces, (piece) => piece.length);
  const [west, north] = longest[longest.length >> 1] ?? [0, 0];
  const shrink = Math.cos((north * Math.PI) / 180);
  const pointAt = ([longitude, latitude]: Place): Point => [
    (((longitude - west + 900) % 360) - 180) * shrink * METRES_IN_A_DEGREE,
    (north - latitude) * METRES_IN_A_DEGREE,
  ];
  return { pieces: pieces.map((piece) => piece.map(pointAt)), isMapped: true };
}

/** From a map's axes, on which y grows to the north. */
export function northUp(pieces: readonly Line[]): Pick<Drawing, 'pieces'> {
  return { pieces: pieces.map((piece) => piece.map(([x, y]) => [x, -y])) };
}

export function lastOf(line: Line): Point {
  return line[line.length - 1];
}

export function openLength(line: Line): number {
  return sum(sidesOf(line).slice(0, -1));
}

/** Between its ends. */
export function gapIn(line: Line): number {
  return distanceBetween(line[0], lastOf(line));
}

/** About the furthest that any two of its points lie apart. */
export function sizeOf(line: Line): number {
  const furthestFrom = (from: Point): Point => best(line, (point) => distanceBetween(point, from));
  const far = furthestFrom(line[0]);
  return distanceBetween(far, furthestFrom(far));
}

export function tooDeep(): TrackError {
  return new TrackError(`The file is nested more than ${MAX_NESTING} deep.`);
}
