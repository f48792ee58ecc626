import { upTo } from '../../engine/lists.ts';
import { distanceBetween, turnBetween } from '../../track/centreline.ts';
import { type Mark, type Point, type SpaceRef, TRACK_FORMAT, TRACK_VERSION, type TrackFile } from '../../track/file.ts';
import { layOut, type Leg } from '../../track/layout.ts';
import { STEP } from './charts.ts';

/** In lane widths. */
const SPACE_LENGTH = 1.4;

export interface Corner {
  readonly at: Point;
  readonly radius: number;
  /** The width of the corner and of the straight before it. */
  readonly lanes: number;
  /** On the inside lane. Each lane further out allows 20 more. A bend with none is flat out. */
  readonly limit?: number;
  /** The lane that an arrow runs along, counted from the inside. It starts one lane further out, on the straight. */
  readonly arrow?: number;
}

export type Circuit = Pick<TrackFile, 'id' | 'name' | 'about'> & { line: Point; corners: readonly Corner[] };

/** Makes a track from its corners, with as many spaces as fit between them. */
export function trackFrom({ line, corners, ...names }: Circuit): TrackFile {
  const points = [line, ...corners.map(({ at }) => at), line];
  const headings = points.slice(1).map(([x, y], at) => Math.atan2(y - points[at][1], x - points[at][0]));
  const turns = corners.map((_, at) => turnBetween(headings[at], headings[at + 1]));
  const setBacks = [0, ...corners.map(({ radius }, at) => radius * Math.tan(Math.abs(turns[at]) / 2)), 0];
  const straight = (at: number, lanes: number): number[] => {
    const length = distanceBetween(points[at], points[at + 1]) - setBacks[at] - setBacks[at + 1];
    return upTo(lanes).map(() => Math.max(1, Math.round(length / SPACE_LENGTH)));
  };

  const marks: Mark[] = [];
  const legs = corners.map(({ at, radius, lanes, limit, arrow }, index): Leg => {
    const laneAt = (fromInside: number): number => (turns[index] > 0 ? lanes - 1 - fromInside : fromInside);
    const middle = (radius * Math.abs(turns[index])) / SPACE_LENGTH;
    const inside = Math.max(2, Math.round(middle - (lanes - 1) / 2));
    const bend = upTo(lanes).map((lane) => (limit ? inside + laneAt(lane) : Math.max(1, Math.round(middle))));
    const approach = straight(index, lanes);
    const spacesOf = (lane: number): SpaceRef[] => upTo(bend[lane]).map((space) => [2 * index + 1, lane, space]);
    if (limit) {
      marks.push(
        ...upTo(lanes).map((out) => ({ kind: 'limit', value: limit + out * STEP, spaces: spacesOf(laneAt(out)) })),
      );
    }
    if (arrow !== undefined) {
      const first: SpaceRef = [2 * index, laneAt(Math.min(lanes - 1, arrow + 1)), approach[0] - 1];
      marks.push({ kind: 'arrow', spaces: [first, ...spacesOf(laneAt(arrow))] });
    }
    return { straight: [{ lanes: approach }], corner: at, radius, bend: [{ lanes: bend }] };
  });
  const shape = layOut(line, legs, [{ lanes: straight(corners.length, corners[0].lanes) }]);
  return { format: TRACK_FORMAT, version: TRACK_VERSION, game: 'speed-circuit', ...names, ...shape, marks };
}
