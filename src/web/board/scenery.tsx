import type { JSX } from 'preact';
import { seededChance } from '../../engine/chance.ts';
import { upTo } from '../../engine/lists.ts';
import { distanceBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { pointIn } from '../../track/shapes.ts';
import type { Track } from '../../track/track.ts';
import { boundsOf, lineBeside, pathThrough, stripBeside } from './paths.ts';

/** Clumps of places round the track that are at least `clearance` from any space. The same track gives the same ones. */
export function scatter(track: Track, clearance: number, clumps: number): Point[] {
  const chance = seededChance(track.size);
  const spaces = upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5));
  const box = boundsOf(spaces, 9);
  const within = (size: number): number => (chance.below(1000) / 1000) * size;
  return upTo(clumps)
    .flatMap(() => {
      const [x, y] = [box.x + within(box.width), box.y + within(box.height)];
      return upTo(2 + chance.below(6)).map((): Point => [x + within(3.4) - 1.7, y + within(3.4) - 1.7]);
    })
    .filter((point) => spaces.every((space) => distanceBetween(point, space) > clearance));
}

/** Round dots as one path, which paints far faster than as many circles. */
export function dots(points: readonly Point[], shift = 0): string {
  return points.map(([x, y]) => `M${(x + shift).toFixed(2)} ${(y + shift).toFixed(2)}h.01`).join('');
}

export function Trees({
  at,
  shades = ['#1f5132', '#2c6a40'],
}: {
  at: readonly Point[];
  shades?: readonly [string, string];
}): JSX.Element {
  return (
    <g fill="none" stroke-linecap="round">
      {[1, 1.35, 1.7].map((size, kind) => {
        const trees = at.filter((_, tree) => tree % 3 === kind);
        return (
          <g key={size}>
            <path d={dots(trees, 0.22)} stroke="#000" stroke-opacity="0.2" stroke-width={size} />
            <path d={dots(trees)} stroke={shades[0]} stroke-width={size} />
            <path d={dots(trees, -size / 9)} stroke={shades[1]} stroke-width={size * 0.6} />
          </g>
        );
      })}
    </g>
  );
}

const SHIRTS = ['#d9d6cc', '#c4535a', '#5a86c9', '#d9bb62', '#b9bfc9', '#272c36', '#c98552'];
const ROW = 0.3;

interface StandProps {
  track: Track;
  /** Distances along the centreline. */
  from: number;
  to: number;
  /** How far its front row is to the right of the centreline. Negative for the left. */
  across: number;
  rows: number;
}

export function Grandstand({ track, from, to, across, rows }: StandProps): JSX.Element {
  const chance = seededChance(Math.round(from * 10));
  const outwards = Math.sign(across) * ROW;
  const back = across + outwards * (rows + 0.4);
  const seats = Math.floor((to - from) / 0.27);
  const crowd: Point[][] = SHIRTS.map(() => []);
  for (const row of upTo(rows)) {
    for (const seat of upTo(seats).filter((number) => number % 12 !== 0 && chance.below(9) > 0)) {
      const { x, y } = track.centreline.poseAt(from + ((to - from) * seat) / seats, across + outwards * (row + 0.7));
      crowd[chance.below(SHIRTS.length)].push([x, y]);
    }
  }
  const tiers = upTo(rows).map((row) => pathThrough(lineBeside(track, from, to, across + outwards * (row + 1.2))));
  return (
    <g>
      <path
        d={stripBeside(track, from, to, across, back + outwards * 2)}
        transform="translate(.2 .25)"
        opacity="0.25"
      />
      <path d={stripBeside(track, from, to, across, back)} fill="#5f6878" />
      <path d={tiers.join('')} fill="none" stroke="#4c5463" stroke-width="0.05" />
      {crowd.map((people, shirt) => (
        <path key={shirt} d={dots(people)} stroke={SHIRTS[shirt]} stroke-width="0.17" stroke-linecap="round" />
      ))}
      <path d={stripBeside(track, from, to, back, back + outwards * 2)} fill="#e9ebee" />
      <path
        d={pathThrough(lineBeside(track, from, to, back + outwards))}
        fill="none"
        stroke="#c9353d"
        stroke-width={ROW * 2}
        stroke-dasharray="0.8"
      />
    </g>
  );
}
