import type { Pose } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { outlineOf } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function pathThrough(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
}

/** Any number of spaces as one path. */
export function spacesPath(track: Track, spaces: readonly Space[]): string {
  return spaces.map((space) => `${pathThrough(outlineOf(track, space))}Z`).join('');
}

/** Points from one distance along the centreline to another, `across` to its right. */
export function lineBeside(track: Track, from: number, to: number, across: number): Point[] {
  const pieces = Math.max(1, Math.ceil(Math.abs(to - from) * 3));
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const { x, y } = track.centreline.poseAt(from + ((to - from) * piece) / pieces, across);
    return [x, y];
  });
}

/** A strip of ground beside the road. */
export function stripBeside(track: Track, from: number, to: number, near: number, far: number): string {
  return `${pathThrough([...lineBeside(track, from, to, near), ...lineBeside(track, to, from, far)])}Z`;
}

/** Rounds off the corners of a route, keeping its ends. */
export function smoothed(points: readonly Point[]): Point[] {
  if (points.length < 3) return [...points];
  const cut = points.slice(1).flatMap(([x, y], at): Point[] => {
    const [fromX, fromY] = points[at];
    return [0.25, 0.75].map((share) => [fromX + (x - fromX) * share, fromY + (y - fromY) * share]);
  });
  return [points[0], ...cut.slice(1, -1), points[points.length - 1]];
}

export function boundsOf(points: readonly Point[], margin: number): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
}

/** An SVG transform that puts the origin on a pose, with x pointing the way of travel. */
export function placedAt({ x, y, heading }: Pose): string {
  return `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${((heading * 180) / Math.PI).toFixed(1)})`;
}

/** The finish line is painted between two rows, and a tap on it may land in either. */
export function touchesLine(track: Track, space: Space): boolean {
  return [space, ...track.behind[space]].some((each) => track.stepsToLine[each] === 1);
}
