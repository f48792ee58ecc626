import type { Point } from './file.ts';

export interface Pose {
  readonly x: number;
  readonly y: number;
  /** Radians, clockwise from east as seen on a screen. */
  readonly heading: number;
}

/** Headings are taken over this distance either way, which keeps the corners of the polyline out of the road's edges. */
const SMOOTHING = 0.3;

/** A closed polyline, measured by distance from its first point. */
export class Centreline {
  readonly length: number;
  private readonly points: readonly Point[];
  private readonly distances: Float64Array;

  constructor(points: readonly Point[]) {
    this.points = [...points, points[0]];
    this.distances = new Float64Array(this.points.length);
    for (let at = 1; at < this.points.length; at++) {
      this.distances[at] = this.distances[at - 1] + distanceBetween(this.points[at - 1], this.points[at]);
    }
    this.length = this.distances[points.length];
  }

  /** The place `along` the line and `across` to the driver's right of it. */
  poseAt(along: number, across = 0): Pose {
    const [x, y] = this.pointAt(along);
    const behind = this.pointAt(along - SMOOTHING);
    const ahead = this.pointAt(along + SMOOTHING);
    const heading = Math.atan2(ahead[1] - behind[1], ahead[0] - behind[0]);
    return { x: x - Math.sin(heading) * across, y: y + Math.cos(heading) * across, heading };
  }

  private pointAt(along: number): Point {
    const distance = ((along % this.length) + this.length) % this.length;
    let low = 0;
    let high = this.distances.length - 1;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.distances[middle] <= distance) low = middle;
      else high = middle;
    }
    const share = (distance - this.distances[low]) / (this.distances[high] - this.distances[low] || 1);
    const [from, to] = [this.points[low], this.points[high]];
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  }
}

export function distanceBetween(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

/** The smaller turn from one heading to another. Positive is to the right. */
export function turnBetween(from: number, to: number): number {
  return Math.atan2(Math.sin(to - from), Math.cos(to - from));
}
