import { TrackError } from '../engine/errors.ts';
import { upTo } from '../engine/lists.ts';
import { distanceBetween } from './centreline.ts';
import { compileTrack } from './compile.ts';
import { SAME_STRETCH } from './crossings.ts';
import type { TrackDesign } from './design.ts';
import { describeSpace, type Point, type TrackFile } from './file.ts';
import { apart, closePairs, headingFrom, type Loop, resample, selfCrossings } from './loop.ts';
import type { Report } from './problem.ts';
import { contains, outlineOf, pointIn } from './shapes.ts';
import type { Space, Track } from './track.ts';

export interface Problem {
  readonly message: string;
  /** Where it is. None, where something is missing. */
  readonly spaces: readonly Space[];
  /** A fault of shape alone spoils the board, but the rules can still race on it. */
  readonly stopsRacing: boolean;
}

export interface Checked {
  /** Missing only when the file cannot be laid out at all. */
  readonly track?: Track;
  readonly problems: readonly Problem[];
}

/** How far from the point where two roads cross they may still lie on one another. */
const CROSSING_REACH = 5;
/** In radians. */
const FLATTEST_CROSSING = 0.4;
const NEAR_THE_EDGES: readonly Point[] = [0.15, 0.5, 0.85].flatMap((forward): Point[] => [
  [forward, 0.1],
  [forward, 0.9],
]);

export function checkTrack(file: TrackFile, design: TrackDesign): Checked {
  const problems: Problem[] = [];
  const reporter =
    (stopsRacing: boolean): Report =>
    (message, spaces = []) =>
      void problems.push({ message, spaces, stopsRacing });
  try {
    const track = compileTrack(file, reporter(true));
    // Past a dead end the lap has no length, and every check of the marks would be noise.
    const isBroken = track.onward.some((onward) => onward.length === 0);
    if (!isBroken) design.readBoard(track, reporter(true));
    for (const find of [findUnreached, findFolds, findOverlaps]) find(track, reporter(false));
    return { track, problems };
  } catch (error) {
    if (!(error instanceof TrackError)) throw error;
    return { problems: [{ message: error.message, spaces: [], stopsRacing: true }] };
  }
}

function findUnreached(track: Track, report: Report): void {
  const reached = new Set([...track.onward, ...track.sideways].flat());
  for (const space of upTo(track.size)) {
    if (!reached.has(space)) report(`No car can reach ${describeSpace(track.extents[space].ref)}.`, [space]);
  }
}

/** On a bend tighter than half the road's width, the inside edge runs backwards. */
function findFolds(track: Track, report: Report): void {
  const runsBackwards = (space: Space): boolean => {
    const [left, middle, right] = [0.1, 0.5, 0.9].map((across) =>
      headingFrom(pointIn(track, space, 0, across), pointIn(track, space, 1, across)),
    );
    const { back, front } = track.extents[space];
    const { heading } = track.centreline.poseAt((back + front) / 2);
    return [left, middle, right].some((edge) => Math.cos(edge - heading) < 0);
  };
  track.sections.forEach((lanes, section) => {
    const folded = lanes.flat().filter(runsBackwards);
    if (folded.length > 0) report(`The bend in section ${section + 1} is too tight for its lanes.`, folded);
  });
}

/** A road that strays over another and straight back, or slides across it, does not cross it. */
function trueCrossings(points: Loop): Point[] {
  const all = selfCrossings(points);
  const isNear = (a: number, b: number): boolean => distanceBetween(points[a], points[b]) < CROSSING_REACH;
  const steep = all.filter(({ angle }) => Math.sin(angle) > Math.sin(FLATTEST_CROSSING));
  return steep
    .filter((one) => !all.some((other) => other !== one && isNear(one.first, other.first)))
    .map(({ first }) => points[first]);
}

function findOverlaps(track: Track, report: Report): void {
  const { extents, centreline, file } = track;
  const centres = extents.map((_, space) => pointIn(track, space, 0.5, 0.5));
  const outlines = extents.map((_, space) => outlineOf(track, space));
  const samples = extents.map((_, space) =>
    NEAR_THE_EDGES.map(([forward, right]) => pointIn(track, space, forward, right)),
  );
  const { points } = resample(file.centreline, Math.min(4000, Math.ceil(centreline.length * 2)));
  const crossings = trueCrossings(points);
  const liesOn = (a: Space, b: Space): boolean => samples[a].some((point) => contains(outlines[b], point));
  const found = new Map<string, Set<Space>>();

  closePairs(centres, 2.5, (a, b) => {
    if (apart(extents[a].front, extents[b].front, centreline.length) < SAME_STRETCH) return;
    const [one, other] = [extents[a].ref[0], extents[b].ref[0]];
    const bridges = [one, other].filter((section) => file.sections[section].bridge).length;
    const isCrossing = crossings.some((point) => distanceBetween(point, centres[a]) < CROSSING_REACH);
    if ((isCrossing && bridges < 2) || !(liesOn(a, b) || liesOn(b, a))) return;
    const message =
      one === other
        ? `Section ${one + 1} overlaps itself.`
        : `Sections ${one + 1} and ${other + 1} overlap${isCrossing ? ', and both are bridges' : ''}.`;
    found.set(message, (found.get(message) ?? new Set<Space>()).add(a).add(b));
  });
  for (const [message, spaces] of found) report(message, [...spaces]);
}
