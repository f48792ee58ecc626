import { best, upTo } from '../engine/lists.ts';
import type { Point } from './file.ts';
import { pointIn } from './shapes.ts';
import type { Track } from './track.ts';

/** One page's piece of the board, in lane widths. */
export interface Tile {
  readonly row: number;
  readonly column: number;
  readonly x: number;
  readonly y: number;
}

export interface Tiling {
  readonly width: number;
  readonly height: number;
  /** Only those with road on them, in reading order. */
  readonly tiles: readonly Tile[];
}

/** The road's edge lies just outside the spaces. */
const EDGES = [-0.15, 0.5, 1.15];
const SHIFTS = [0, 0.25, 0.5, 0.75];

/** Covers the road with as few pages as it can, trying them both ways up and at several offsets. */
export function tile(track: Track, short: number, long: number): Tiling {
  const points = upTo(track.size).flatMap((space) =>
    [0, 0.25, 0.5, 0.75, 1].flatMap((forward) => EDGES.map((right) => pointIn(track, space, forward, right))),
  );
  const [left, top] = [0, 1].map((axis) => best(points, (point) => -point[axis])[axis]);
  const tilings = [
    [short, long],
    [long, short],
  ].flatMap(([width, height]) =>
    SHIFTS.flatMap((across) =>
      SHIFTS.map((down) => cover(points, [left - across * width, top - down * height], width, height)),
    ),
  );
  return best(tilings, ({ tiles }) => -tiles.length);
}

function cover(points: readonly Point[], [left, top]: Point, width: number, height: number): Tiling {
  const tiles = new Map<number, Tile>();
  for (const [x, y] of points) {
    const [row, column] = [Math.floor((y - top) / height), Math.floor((x - left) / width)];
    const key = row * 100_000 + column;
    if (!tiles.has(key)) tiles.set(key, { row, column, x: left + column * width, y: top + row * height });
  }
  return { width, height, tiles: [...tiles].sort(([a], [b]) => a - b).map(([, each]) => each) };
}
