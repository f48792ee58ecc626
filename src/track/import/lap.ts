import { TrackError } from '../../engine/errors.ts';
import { sum } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import type { Point } from '../file.ts';
import {
  headingFrom,
  type Loop,
  lengthOf,
  resample,
  scaledTo,
  selfCrossings,
  sidesOf,
  smoothedLoop,
  turnsOf,
  wrap,
} from '../loop.ts';
import { oneLine } from './joining.ts';
import { gapIn, type Line, openLength, sizeOf } from './pieces.ts';
import { tidied } from './recording.ts';

/** The points in a lap as it is handed on: one every five metres of a real circuit. */
const LAP_POINTS = 1000;
/** As a share of the drawing's size. */
const TOUCHING = 0.015;
/** The most of a lap that may be missing between its ends. */
const LARGEST_GAP = 0.25;
/** A loop shorter than this share of the lap is a slip of the pen or of the satellites. */
const SMALLEST_LOOP = 0.035;
/** Roads that cross at a flatter angle than this, head on, are two sides of one avenue. */
const HEAD_ON = 2.6;
const MOST_CROSSINGS = 12;
/** A search for the lap looks at no more steps than this, from the start of the line. */
const MOST_STEPS = 40_000;
/** With the drive to the circuit in it, a recording is this many times the size of the circuit. */
const ZOOMS = [1, 4, 16, 64];
const SMALLEST_CIRCUIT_METRES = 100;

/** One clean lap from whatever was drawn or recorded: in pieces, twice over, for several laps, or not quite closed. */
export function lapOf(pieces: readonly Line[], isMapped = false): Point[] {
  const lap = oneLap(oneLine(isMapped ? pieces.map(tidied) : pieces), isMapped);
  const even = resample(scaledTo(resample(lap, 4 * LAP_POINTS).points, LAP_POINTS), LAP_POINTS).points;
  if (enclosesNothing(even)) throw new TrackError('The outline is a line, not a loop.');
  const clean = resample(untangled(even), LAP_POINTS).points;
  if (selfCrossings(clean).length > MOST_CROSSINGS) {
    throw new TrackError(
      `The outline crosses itself more than ${MOST_CROSSINGS} times, and no one lap could be found in it.`,
    );
  }
  return clean;
}

/** The two halves of a figure of eight cancel out, so each is measured too. */
function enclosesNothing(loop: Loop): boolean {
  const isFlat = (part: Loop): boolean => Math.abs(areaOf(part)) < 1;
  return (
    isFlat(loop) &&
    selfCrossings(loop).every(({ first, second, angle }) => angle > HEAD_ON && isFlat(loop.slice(first, second + 1)))
  );
}

function oneLap(line: Line, isMapped: boolean): Line {
  const found = firstLap(line, sizeOf(line), false);
  const lap = found ?? line;
  const size = sizeOf(lap);
  for (const zoom of isMapped ? ZOOMS : []) {
    const repeated = size / zoom >= SMALLEST_CIRCUIT_METRES && firstLap(lap, size / zoom, true);
    if (repeated) return oneLap(repeated, isMapped);
  }
  const gap = gapIn(line);
  if (!found && gap > LARGEST_GAP * (openLength(line) + gap) && line.length > 8) {
    throw new TrackError('The outline is not a loop: it ends too far from where it starts.');
  }
  return lap;
}

/** Where the line comes round onto itself and carries on the same way, one time round is a lap of about this size. */
function firstLap(whole: Line, size: number, mustRepeat: boolean): Line | undefined {
  const step = (size * TOUCHING) / 2;
  let driven = 0;
  const last = sidesOf(whole).findIndex((side) => (driven += side) > MOST_STEPS * step);
  const line = last < 0 ? whole : whole.slice(0, last + 1);
  const all = resample(line, Math.ceil(lengthOf(line) / step));
  const points = all.points.filter((_, at) => all.sources[at] <= line.length - 1);
  const shortest = Math.ceil((1.8 * size) / step);
  const heading = (at: number): number =>
    headingFrom(points[Math.max(0, at - 2)], points[Math.min(points.length - 1, at + 2)]);

  const stride = Math.ceil(points.length / 400);
  for (let start = 0; start + shortest < points.length; start += stride) {
    const distance = (at: number): number =>
      at < points.length ? distanceBetween(points[start], points[at]) : Infinity;
    for (let end = start + shortest; end < points.length; end++) {
      // The points are a step apart, so none of the next few can be near enough.
      end += Math.max(0, Math.floor(distance(end) / step) - 3);
      if (distance(end) > 2 * step || distance(end + 1) < distance(end)) continue;
      if (Math.cos(heading(start) - heading(end)) < 0.7) continue;
      const lapsAfter = (points.length - end) / (end - start);
      if (mustRepeat && lapsAfter < 0.5) continue;
      // A short tail is the way back to the pits, or the end of a stroke.
      if (lapsAfter >= 0.12 && !retraces(points, start, end, 3 * step)) continue;
      const isWhole = start < 3 && end > points.length - 4;
      return isWhole
        ? line
        : [points[start], ...line.slice(Math.ceil(all.sources[start]), Math.ceil(all.sources[end]))];
    }
  }
  return undefined;
}

/** Whether most of what follows `end` goes over the ground that followed `start`. */
function retraces(points: Line, start: number, end: number, within: number): boolean {
  const lap = points.slice(start, end);
  const after = points.slice(end, 2 * end - start);
  const samples = after.filter((_, at) => at % Math.ceil(after.length / 20) === 0);
  const covered = samples.filter((point) => lap.some((other) => distanceBetween(point, other) < within));
  return covered.length >= 0.6 * samples.length;
}

function areaOf(loop: Loop): number {
  return sum(loop.map(([x, y], at) => x * loop[(at + 1) % loop.length][1] - y * loop[(at + 1) % loop.length][0])) / 2;
}

/** Leaves only the crossings that a real circuit has. Its points are one unit apart. */
function untangled(even: Loop): Loop {
  // Moving every point a hair outwards parts the two sides of an avenue that were drawn on one line.
  const outwards = areaOf(even) > 0 ? -0.02 : 0.02;
  let loop: Loop = even.map(([x, y], at) => {
    const heading = headingFrom(even[wrap(at - 1, even.length)], even[(at + 1) % even.length]);
    return [x - Math.sin(heading) * outwards, y + Math.cos(heading) * outwards];
  });
  // A jittery recording turns far more than any road does.
  for (let pass = 0; pass < 10 && sum(turnsOf(loop).map(Math.abs)) > 150; pass++) loop = smoothedLoop(loop, 3);
  for (let fixed = 0; fixed < 200; fixed++) {
    const count = loop.length;
    const isSmall = (span: number): boolean => Math.min(span, count - span) < SMALLEST_LOOP * count;
    const slip = selfCrossings(loop).find(({ first, second, angle }) => angle > HEAD_ON || isSmall(second - first));
    if (!slip) break;
    const [before, inside, after] = [
      loop.slice(0, slip.first + 1),
      loop.slice(slip.first + 1, slip.second + 1),
      loop.slice(slip.second + 1),
    ];
    const isInsideShorter = inside.length < count / 2;
    if (isSmall(inside.length) && slip.angle <= HEAD_ON) loop = isInsideShorter ? [...before, ...after] : inside;
    else if (isInsideShorter) loop = [...before, ...inside.toReversed(), ...after];
    else loop = [before[0], ...after.toReversed(), ...inside, ...before.slice(1).toReversed()];
  }
  return loop;
}
