import type { Pose } from './centreline.ts';
import type { Point } from './file.ts';
import type { Space, Track } from './track.ts';

export type TrackShape = Pick<Track, 'file' | 'centreline' | 'extents' | 'sections'>;

/** A place in a space: `forward` runs from its back edge (0) to its front (1), `right` from its left edge to its right. */
export function pointIn(track: TrackShape, space: Space, forward: number, right: number): Point {
  const { ref, back, front, left } = track.extents[space];
  const [section, lane, index] = ref;
  const { lanes, wall } = track.file.sections[section];
  const bow = wall ? (lane <= wall.after ? -wall.bow[0] : wall.bow[1]) : 0;
  const bowed = bow * Math.sin((Math.PI * (index + forward)) / lanes[lane]) ** 2;
  const { x, y } = track.centreline.poseAt(back + (front - back) * forward, left + right + bowed);
  return [x, y];
}

/** Where a car on the space stands. */
export function poseOn(track: TrackShape, space: Space): Pose {
  const [x, y] = pointIn(track, space, 0.5, 0.5);
  const behind = pointIn(track, space, 0.3, 0.5);
  const ahead = pointIn(track, space, 0.7, 0.5);
  return { x, y, heading: Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]) };
}

/** A line along a space from back to front, with as many points as its curve needs. */
export function lineAlong(track: TrackShape, space: Space, right: number): Point[] {
  const pieces = isRectangular(track, space) ? 1 : 6;
  return Array.from({ length: pieces + 1 }, (_, piece) => pointIn(track, space, piece / pieces, right));
}

export function outlineOf(track: TrackShape, space: Space): Point[] {
  return [...lineAlong(track, space, 0), ...lineAlong(track, space, 1).reverse()];
}

/** Whether the space is drawn with straight sides. */
export function isRectangular(track: TrackShape, space: Space): boolean {
  const [back, middle, front] = [0.15, 0.5, 0.85].map((forward) => pointIn(track, space, forward, 0.5));
  return Math.hypot((back[0] + front[0]) / 2 - middle[0], (back[1] + front[1]) / 2 - middle[1]) < 0.004;
}

export function contains(polygon: readonly Point[], point: Point): boolean {
  const x = point[0];
  const y = point[1];
  let inside = false;
  let from = polygon[polygon.length - 1];
  for (const to of polygon) {
    if (from[1] > y !== to[1] > y && x < from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]))
      inside = !inside;
    from = to;
  }
  return inside;
}
