import { distanceBetween } from './centreline.ts';
import type { Point } from './file.ts';
import { apart } from './loop.ts';
import { contains, outlineOf, pointIn, type TrackShape } from './shapes.ts';
import type { Space } from './track.ts';

const SAMPLES = [1 / 8, 3 / 8, 5 / 8, 7 / 8];
/** Spaces share an occupancy when this many of one's sixteen sample points lie in the other. */
const OVERLAP = 4;
/** Spaces nearer than this along the road are neighbours, not a crossing. */
export const SAME_STRETCH = 4;

/** For each space, those of another stretch that lie on top of it with no bridge between. */
export function findCrossings(track: TrackShape): Space[][] {
  const { extents, file, centreline } = track;
  const centres = extents.map((_, space) => pointIn(track, space, 0.5, 0.5));
  const reach = extents.map(({ back, front }) => (front - back) / 2 + 0.5);
  const farthest = Math.max(...reach);
  const crossing: Space[][] = extents.map(() => []);
  const westToEast = extents
    .flatMap(({ ref }, space) => (file.sections[ref[0]].bridge ? [] : [space]))
    .sort((a, b) => centres[a][0] - centres[b][0]);

  const outlines: Point[][] = [];
  const samples: Point[][] = [];
  const liesOn = (space: Space, other: Space): boolean => {
    const outline = (outlines[other] ??= outlineOf(track, other));
    samples[space] ??= SAMPLES.flatMap((forward) => SAMPLES.map((right) => pointIn(track, space, forward, right)));
    return samples[space].filter((point) => contains(outline, point)).length >= OVERLAP;
  };

  westToEast.forEach((a, at) => {
    for (let next = at + 1; next < westToEast.length; next++) {
      const b = westToEast[next];
      if (centres[b][0] - centres[a][0] > reach[a] + farthest) break;
      if (apart(extents[a].front, extents[b].front, centreline.length) < SAME_STRETCH) continue;
      if (distanceBetween(centres[a], centres[b]) > reach[a] + reach[b]) continue;
      if (!liesOn(a, b) && !liesOn(b, a)) continue;
      crossing[a].push(b);
      crossing[b].push(a);
    }
  });
  return crossing;
}
