import { sum, upTo } from '../engine/lists.ts';
import { distanceBetween, turnBetween } from './centreline.ts';
import type { Point } from './file.ts';

/** Points in order. The last joins the first. */
export type Loop = readonly Point[];

/** Takes an index that has run off either end of a loop back onto it. */
export function wrap(index: number, count: number): number {
  return ((index % count) + count) % count;
}

/** The shorter way round between two places on a loop. */
export function apart(a: number, b: number, lap: number): number {
  return Math.min(wrap(a - b, lap), wrap(b - a, lap));
}

export function sidesOf(loop: Loop): number[] {
  return loop.map((point, at) => distanceBetween(point, loop[(at + 1) % loop.length]));
}

export function lengthOf(loop: Loop): number {
  return sum(sidesOf(loop));
}

export function middleOf(points: readonly Point[]): Point {
  return [sum(points.map(([x]) => x)) / points.length, sum(points.map(([, y]) => y)) / points.length];
}

/** The same shape at another length, about its middle. */
export function scaledTo(loop: Loop, length: number): Point[] {
  const scale = length / lengthOf(loop);
  const [middleX, middleY] = middleOf(loop);
  return loop.map(([x, y]) => [middleX + (x - middleX) * scale, middleY + (y - middleY) * scale]);
}

/** Evenly spaced points from the same first one, and for each the fractional index where it lay on the old loop. */
export function resample(loop: Loop, count: number): { points: Point[]; sources: number[] } {
  const sides = sidesOf(loop);
  const step = sum(sides) / count;
  const points: Point[] = [];
  const sources: number[] = [];
  for (let at = 0, side = 0, passed = 0; at < count; at++) {
    while (side < loop.length - 1 && passed + sides[side] < at * step) passed += sides[side++];
    const share = (at * step - passed) / (sides[side] || 1);
    points.push(between(loop[side], loop[(side + 1) % loop.length], share));
    sources.push(side + share);
  }
  return { points, sources };
}

export function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

export function headingFrom(from: Point, to: Point): number {
  return Math.atan2(to[1] - from[1], to[0] - from[0]);
}

/** The turn at each point, in radians to the right. */
export function turnsOf(loop: Loop): number[] {
  const headings = loop.map((point, at) => headingFrom(point, loop[(at + 1) % loop.length]));
  return headings.map((heading, at) => turnBetween(headings[wrap(at - 1, loop.length)], heading));
}

/** Each value averaged with its neighbours round the loop, so many times. */
export function blurred(values: readonly number[], passes: number): number[] {
  const last = values.length - 1;
  let now = [...values];
  for (let pass = 0; pass < passes; pass++) {
    const before = now;
    now = before.map(
      (value, at) => (before[at === 0 ? last : at - 1] + 2 * value + before[at === last ? 0 : at + 1]) / 4,
    );
  }
  return now;
}

export function smoothedLoop(loop: Loop, passes: number): Point[] {
  const [xs, ys] = [0, 1].map((axis) =>
    blurred(
      loop.map((point) => point[axis]),
      passes,
    ),
  );
  return xs.map((x, at) => [x, ys[at]]);
}

/** Visits each pair of points that lie within `reach` of one another, once. */
export function closePairs(points: readonly Point[], reach: number, visit: (a: number, b: number) => void): void {
  const westToEast = upTo(points.length).sort((a, b) => points[a][0] - points[b][0]);
  for (let at = 0; at < westToEast.length; at++) {
    const a = westToEast[at];
    for (let next = at + 1; next < westToEast.length; next++) {
      const b = westToEast[next];
      const dx = points[b][0] - points[a][0];
      if (dx > reach) break;
      if (dx ** 2 + (points[b][1] - points[a][1]) ** 2 <= reach ** 2) visit(Math.min(a, b), Math.max(a, b));
    }
  }
}

/** Where a loop crosses itself: the sides that start at these two points meet. */
export interface SelfCrossing {
  readonly first: number;
  readonly second: number;
  /** From 0 where both run the same way, to pi where they meet head on. */
  readonly angle: number;
}

export function selfCrossings(loop: Loop): SelfCrossing[] {
  const found: SelfCrossing[] = [];
  const isLeftOf = ([x, y]: Point, from: Point, to: Point): boolean =>
    (to[0] - from[0]) * (y - from[1]) < (to[1] - from[1]) * (x - from[0]);
  closePairs(loop, 2 * Math.max(...sidesOf(loop)), (first, second) => {
    if (apart(first, second, loop.length) < 2) return;
    const [a, b, c, d] = [first, first + 1, second, second + 1].map((at) => loop[at % loop.length]);
    if (isLeftOf(c, a, b) === isLeftOf(d, a, b) || isLeftOf(a, c, d) === isLeftOf(b, c, d)) return;
    found.push({ first, second, angle: Math.abs(turnBetween(headingFrom(a, b), headingFrom(c, d))) });
  });
  return found;
}
