import { sum } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import type { Point } from '../file.ts';
import { middleOf, sidesOf } from '../loop.ts';
import { type Line, lastOf, sizeOf } from './pieces.ts';

// The faults of a satellite recording. Lengths are in metres.

/** A jump is so many times longer than nine steps in ten, and no shorter than this. */
const JUMP = { times: 10, least: 100 };
/** No circuit has a straight this long, so a first or last fix that is further off is wrong. */
const FAR_OFF = 10_000;
const MOST_STRAYS_IN_A_ROW = 10;
/** A parked receiver wanders about within this distance, and covers several times as much. */
const WANDER = { within: 25, times: 5 };

export function tidied(recording: Line): Line {
  return recording.length < 3 ? recording : withoutStandingStill(withoutStrays(recording));
}

/** Drops fixes that leap away and straight back, and those made before the receiver knew where it was. */
function withoutStrays(line: Line): Line {
  const steps = Float64Array.from(sidesOf(line).slice(0, -1));
  const jump = Math.max(JUMP.least, JUMP.times * steps.toSorted()[Math.floor(steps.length * 0.9)]);
  const runs: Point[][] = [[]];
  line.forEach((point, at) => {
    runs[runs.length - 1].push(point);
    if (steps[at] > jump) runs.push([]);
  });
  const isStray = (run: Line, at: number): boolean => {
    const before = at > 0 ? lastOf(runs[at - 1]) : undefined;
    const after = runs.at(at + 1)?.[0];
    if (before && after) {
      const away = Math.min(distanceBetween(before, run[0]), distanceBetween(after, lastOf(run)));
      return run.length <= MOST_STRAYS_IN_A_ROW && distanceBetween(before, after) < away / 5;
    }
    return run.length < line.length / 4 && distanceBetween(run[0], before ?? after ?? run[0]) > FAR_OFF;
  };
  return runs.filter((run, at) => !isStray(run, at)).flat();
}

/** Wherever the line scribbles on one spot, that spot takes the place of the scribble. */
function withoutStandingStill(line: Line): Line {
  const within = Math.min(WANDER.within, sizeOf(line) / 8);
  const kept: Line[] = [];
  for (let from = 0, to = 1; from < line.length; from = to++) {
    while (to < line.length && distanceBetween(line[from], line[to]) < within) to++;
    const stretch = line.slice(from, to);
    kept.push(sum(sidesOf(stretch)) > WANDER.times * within ? [middleOf(stretch)] : stretch);
  }
  return kept.flat();
}
