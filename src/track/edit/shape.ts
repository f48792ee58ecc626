import { sum } from '../../engine/lists.ts';
import { Centreline } from '../centreline.ts';
import type { TrackDesign } from '../design.ts';
import { ease, POINT_SPACING } from '../ease.ts';
import type { Point, TrackFile } from '../file.ts';
import { rounded } from '../layout.ts';
import { apart, lengthOf, type Loop, resample, sidesOf } from '../loop.ts';
import { setSpaces } from './sections.ts';

export interface Pull {
  /** Where the road is held, along the centreline. */
  readonly along: number;
  readonly by: Point;
  /** How much road either side comes with it. */
  readonly reach: number;
}

const MOST_POINTS = 4000;

export function pulledLine({ centreline }: TrackFile, { along, by, reach }: Pull): Point[] {
  const lap = lengthOf(centreline);
  const count = Math.max(12, Math.min(MOST_POINTS, Math.round(lap / POINT_SPACING)));
  return resample(centreline, count).points.map(([x, y], at) => {
    const share = Math.cos((Math.PI / 2) * Math.min(1, apart((at * lap) / count, along, lap) / reach)) ** 2;
    return [x + by[0] * share, y + by[1] * share];
  });
}

/** Drags the road. A section that grows or shrinks gains or loses spaces to match. */
export function pull(file: TrackFile, design: TrackDesign, drag: Pull): TrackFile {
  const points = pulledLine(file, drag);
  const moved = onNewLine(
    file,
    points,
    points.map((_, at) => at / points.length),
  );
  const scale = lengthOf(file.centreline) / sum(file.sections.map(({ length }) => length));
  return file.sections.reduce((track, { lanes, length }, at) => {
    const more =
      Math.round(moved.sections[at].length / design.spaceLength) - Math.round((length * scale) / design.spaceLength);
    const grown = Math.abs(moved.sections[at].length - length * scale) > 0.1;
    return grown && more !== 0
      ? setSpaces(
          track,
          design,
          at,
          lanes.map((count) => Math.max(1, count + more)),
        )
      : track;
  }, moved);
}

/** Opens bends that are too tight and parts stretches that overlap. Lanes, spaces and marks stay as they are. */
export function smooth(file: TrackFile): TrackFile {
  const lanes = Math.max(...file.sections.map((section) => section.lanes.length));
  const length = Math.min(lengthOf(file.centreline), MOST_POINTS * POINT_SPACING);
  const { points, origins } = ease(file.centreline, length, lanes);
  return onNewLine(file, points, origins);
}

/** Each section keeps to its own piece of road. `origins` are the points' shares of the old lap. */
function onNewLine(file: TrackFile, points: Loop, origins: readonly number[]): TrackFile {
  const sides = sidesOf(points);
  const lap = sum(file.sections.map(({ length }) => length));
  let start = 0;
  const sections = file.sections.map((section) => {
    const [from, to] = [start, (start += section.length / lap)];
    const lengths = sides.map((side, at) => {
      const [back, front] = [origins[at], origins[at + 1] ?? 1];
      return (side * Math.max(0, Math.min(to, front) - Math.max(from, back))) / (front - back || 1);
    });
    return { ...section, length: Math.max(0.01, rounded(sum(lengths))) };
  });
  return { ...file, centreline: points.map(([x, y]) => [rounded(x), rounded(y)]), sections };
}

/** The same line, begun at another distance along it. */
export function lineFrom(centreline: Loop, along: number): Point[] {
  const { x, y } = new Centreline(centreline).poseAt(along);
  let passed = 0;
  const next = sidesOf(centreline).findIndex((side) => (passed += side) > along) + 1;
  return [[rounded(x), rounded(y)], ...centreline.slice(next), ...centreline.slice(0, next)];
}
