import { distanceBetween } from './centreline.ts';
import type { Point } from './file.ts';
import {
  apart,
  between,
  blurred,
  closePairs,
  type Loop,
  resample,
  scaledTo,
  selfCrossings,
  smoothedLoop,
  wrap,
} from './loop.ts';

export interface Eased {
  /** Evenly spaced. */
  readonly points: readonly Point[];
  /** For each point, the share of the original's lap at which it began. */
  readonly origins: readonly number[];
}

/** In lane widths: about four points to a space. */
export const POINT_SPACING = 0.375;
const GROUND_BETWEEN_ROADS = 1.2;
const INSIDE_RADIUS = 0.48;
/** The road is widened a little each round, so that a narrow hairpin opens before smoothing can eat it. */
const WIDENING_ROUNDS = 50;
const MOST_ROUNDS = 140;
const SMOOTHINGS_A_ROUND = 5;
const SETTLED = 0.04;

/**
 * A board's road is ten times wider than a real one. This opens the bends and pushes the stretches apart until a road
 * of so many lanes fits on a lap of this length, and leaves the rest of the shape alone.
 */
export function ease(original: Loop, length: number, lanes: number): Eased {
  const count = Math.max(12, Math.round(length / POINT_SPACING));
  let points = resample(scaledTo(original, length), count).points;
  let origins = points.map((_, at) => at / count);
  for (let round = 1; round <= MOST_ROUNDS; round++) {
    const share = Math.min(1, round / WIDENING_ROUNDS);
    const pushed = pushApart(points, (lanes + GROUND_BETWEEN_ROADS) * share, length / count);
    const opened = openBends(pushed.points, (lanes / 2 + INSIDE_RADIUS) * share);
    const even = resample(opened.points, count);
    const before = [...origins, 1];
    origins = even.sources.map((source) => {
      const at = Math.min(count - 1, Math.floor(source));
      return before[at] + (before[at + 1] - before[at]) * (source - at);
    });
    points = scaledTo(even.points, length);
    if (share === 1 && pushed.worst < SETTLED && opened.worst < SETTLED) break;
  }
  return { points: resample(scaledTo(smoothedLoop(points, 3), length), count).points, origins };
}

interface Step {
  points: Point[];
  /** The largest shortfall that was found, as a share of what is needed. */
  worst: number;
}

function pushApart(points: Loop, gap: number, spacing: number): Step {
  const count = points.length;
  // Points less than half a circle apart along the road are on one bend.
  const sameBend = Math.max(3, (Math.PI * gap) / 2 / spacing);
  const crossings = selfCrossings(points);
  const isNear = (a: number, b: number): boolean => apart(a, b, count) * spacing < gap * 1.15;
  const [xs, ys, weights] = [0, 0, 0].map(() => points.map(() => 0));
  let worst = 0;
  closePairs(points, gap, (a, b) => {
    if (apart(a, b, count) < sameBend) return;
    for (const { first, second } of crossings) {
      if ((isNear(a, first) && isNear(b, second)) || (isNear(a, second) && isNear(b, first))) return;
    }
    const distance = distanceBetween(points[a], points[b]) || 1e-9;
    const short = gap - distance;
    const [x, y] = [0, 1].map((axis) => ((points[a][axis] - points[b][axis]) / distance) * short * short);
    xs[a] += x;
    ys[a] += y;
    xs[b] -= x;
    ys[b] -= y;
    weights[a] += short;
    weights[b] += short;
    worst = Math.max(worst, short / gap);
  });
  // Spreading each push along the road moves a stretch as a whole, where it would otherwise dent it.
  const [dx, dy] = [xs, ys].map((pushes) =>
    blurred(
      pushes.map((push, at) => (0.6 * push) / (weights[at] || 1)),
      14,
    ),
  );
  return { points: points.map(([x, y], at) => [x + dx[at], y + dy[at]]), worst };
}

function openBends(loop: Loop, radius: number): Step {
  const count = loop.length;
  let points = [...loop];
  let worst = 0;
  for (let pass = 0; pass < SMOOTHINGS_A_ROUND; pass++) {
    const now = points;
    const middles = now.map((_, at) => between(now[wrap(at - 1, count)], now[(at + 1) % count], 0.5));
    const excess = now.map((point, at) => {
      const reach = distanceBetween(point, now[(at + 1) % count]) + distanceBetween(point, now[wrap(at - 1, count)]);
      return Math.max(0, (8 * distanceBetween(point, middles[at]) * radius) / (reach * reach || 1) - 1);
    });
    worst = Math.max(...excess);
    if (worst === 0) break;
    const pull = blurred(
      excess.map((over) => Math.min(1, over * 12)),
      2,
    );
    points = now.map((point, at) => between(point, middles[at], 0.6 * pull[at]));
  }
  return { points, worst };
}
