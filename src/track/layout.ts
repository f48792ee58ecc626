import { TrackError } from '../engine/errors.ts';
import { sum } from '../engine/lists.ts';
import { distanceBetween, turnBetween } from './centreline.ts';
import type { Point, Section, TrackFile } from './file.ts';

/** A section whose length follows from the shape. */
export type Stretch = Omit<Section, 'length'>;

/** A straight and the bend at its end. */
export interface Leg {
  /** The straight, cut into sections in proportion to their spaces. Empty when the bends meet. */
  readonly straight: readonly Stretch[];
  /** Where this straight would meet the next if the corner were sharp. */
  readonly corner: Point;
  readonly radius: number;
  readonly bend: readonly Stretch[];
}

const POINTS_PER_RADIAN = 10;

/**
 * Lays a track out from its corner points. The lap starts at `line`, which lies on a straight: the first leg's
 * straight runs from there, and `home` is the part from the last bend back to it.
 */
export function layOut(
  line: Point,
  legs: readonly Leg[],
  home: readonly Stretch[],
): Pick<TrackFile, 'centreline' | 'sections'> {
  const centreline: Point[] = [line];
  const sections: Section[] = [];
  let at = line;
  legs.forEach((leg, index) => {
    const arc = roundCorner(legs[index - 1]?.corner ?? line, leg, legs[index + 1]?.corner ?? line);
    const straight = distanceBetween(at, leg.corner) - distanceBetween(arc[0], leg.corner);
    if (straight < -0.01) throw new TrackError(`Corner ${index + 1} is too wide for the straight before it.`);
    const bend = distanceBetween(arc[0], arc[1]) * (arc.length - 1);
    sections.push(...cut(leg.straight, straight), ...cut(leg.bend, leg.straight.length > 0 ? bend : bend + straight));
    centreline.push(...arc);
    at = arc[arc.length - 1];
  });
  sections.push(...cut(home, distanceBetween(at, line)));
  return { centreline: centreline.map(([x, y]) => [rounded(x), rounded(y)]), sections };
}

function roundCorner(before: Point, { corner, radius }: Leg, after: Point): Point[] {
  const entry = Math.atan2(corner[1] - before[1], corner[0] - before[0]);
  const turn = turnBetween(entry, Math.atan2(after[1] - corner[1], after[0] - corner[0]));
  const setBack = radius * Math.tan(Math.abs(turn) / 2);
  const toRight = Math.sign(turn) * radius;
  const centreX = corner[0] - Math.cos(entry) * setBack - Math.sin(entry) * toRight;
  const centreY = corner[1] - Math.sin(entry) * setBack + Math.cos(entry) * toRight;
  const pieces = Math.max(1, Math.ceil(Math.abs(turn) * POINTS_PER_RADIAN));
  return Array.from({ length: pieces + 1 }, (_, piece) => {
    const heading = entry + (turn * piece) / pieces;
    return [centreX + Math.sin(heading) * toRight, centreY - Math.cos(heading) * toRight];
  });
}

function cut(stretches: readonly Stretch[], length: number): Section[] {
  const sizes = stretches.map(({ lanes }) => sum(lanes) / lanes.length);
  return stretches.map((stretch, index) => ({ ...stretch, length: rounded((length * sizes[index]) / sum(sizes)) }));
}

/** Adding 0 turns -0 into 0, which is what JSON would give back. */
export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
