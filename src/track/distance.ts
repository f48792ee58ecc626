import { crossesLine, lapLength, racePosition, type Space, type Track } from './track.ts';

/** How far round a car is, in steps along the shortest way. It serves to measure the gap between two. */
export function stepsCovered(track: Track, lap: number, space: Space): number {
  return lap * lapLength(track) - track.stepsToLine[space];
}

/** For each rival that a drive takes a car from behind to ahead of, the space on which it draws ahead. */
export function passingPlaces(
  track: Track,
  lap: number,
  from: Space,
  path: readonly Space[],
  rivals: readonly number[],
): Space[] {
  const start = racePosition(track, lap, from);
  const positions = path.map((space) => racePosition(track, lap + Number(crossesLine(track, from, space)), space));
  return rivals.flatMap((rival) =>
    rival > start ? (path[positions.findIndex((position) => position > rival)] ?? []) : [],
  );
}
