import { best, sum, upTo } from '../../engine/lists.ts';
import { distanceBetween } from '../centreline.ts';
import { HOME_SPACES, type Part, type Survey } from '../design.ts';
import type { Eased } from '../ease.ts';
import type { Point } from '../file.ts';
import { apart, blurred, headingFrom, lengthOf, selfCrossings, turnsOf, wrap } from '../loop.ts';
import type { Outline } from './outline.ts';

const REAL_LAP_METRES = 5000;
/** A real corner is judged by how far the road turns in this many metres. */
const CORNER_METRES = 70;
/** Road that curves more than this, in radians to a lane's width, is bending. */
const BENDING = 0.085;
/** A corner turns by at least so many radians on the board, or is a chicane of at most this radius in life. */
const LEAST_TURN = 0.5;
const CHICANE_METRES = 90;
const WIDEST_METRES = 600;
/** A longer sweep is cut up, so that its lanes can differ in length. */
const MOST_TURN = 3.6;

/** From one point of the eased lap up to another. */
interface Run {
  from: number;
  to: number;
  isCorner: boolean;
}

/** Puts the start line on a straight and cuts the lap into straights and corners. */
export function survey(
  outline: Outline,
  eased: Eased,
  lanes: number,
  spaceLength: number,
): Survey & { centreline: Point[] } {
  const count = eased.points.length;
  const spacing = lengthOf(eased.points) / count;
  const perSpace = spaceLength / spacing;
  const line = startLine(eased.points, outline.startsAtLine, perSpace, spacing);
  const fromLine = <Item>(items: readonly Item[]): Item[] => [...items.slice(line), ...items.slice(0, line)];
  const points = fromLine(eased.points);
  const turns = turnsOf(points);
  const radii = fromLine(realRadii(outline, eased.origins));
  const home = count - Math.round(HOME_SPACES * perSpace);

  const overpasses = selfCrossings(points).map(({ first, second }) => (second < home - 2 * perSpace ? second : first));
  const span = Math.round((lanes / 2 + 1.6) / spacing);
  const corners = findCorners(turns, radii, Math.round(perSpace), home, spacing, perSpace);
  const cuts = overpasses.flatMap((at) => [at - span, at + span]).filter((at) => at < home);
  const runs = withStraights(corners, count, perSpace).flatMap((run) => cutUp(run, turns, cuts, home, perSpace));
  const parts = runs.map(
    ({ from, to, isCorner }): Part => ({
      length: (to - from) * spacing,
      spaces: Math.max(1, Math.round((to - from) / perSpace)),
      turn: sum(turns.slice(from, to)),
      radius: isCorner ? Math.min(...radii.slice(from, to)) : undefined,
      bridge: overpasses.some((at) => from < at + span - perSpace && to > at - span + perSpace),
    }),
  );
  return { centreline: points, parts, lanes, openSide: openSide(points, home, lanes) };
}

/** Near the real line if that has a straight behind it, and otherwise on the best straight. */
function startLine(points: readonly Point[], isKnown: boolean, perSpace: number, spacing: number): number {
  const count = points.length;
  const curves = blurred(turnsOf(points), 4).map((turn) => Math.abs(turn) / spacing);
  for (const { first, second } of selfCrossings(points)) {
    for (const at of upTo(count)) {
      if (Math.min(apart(at, first, count), apart(at, second, count)) < 2 * perSpace) curves[at] += 1;
    }
  }
  const around = (line: number, behind: number, ahead: number): number[] =>
    upTo(Math.round((behind + ahead) * perSpace)).map(
      (at) => curves[wrap(line - Math.round(behind * perSpace) + at, count)],
    );
  const lines = upTo(count);
  const straight = lines.filter((line) => Math.max(...around(line, HOME_SPACES, 1)) < BENDING);
  const near = straight.filter((line) => apart(line, 0, count) <= HOME_SPACES * perSpace);
  if (isKnown && near.length > 0) return best(near, (line) => -apart(line, 0, count));
  return best(
    straight.length > 0 ? straight : lines,
    (line) => -4 * sum(around(line, HOME_SPACES, 1)) - sum(around(line, 8, 4)),
  );
}

/** For each eased point, the tightest radius of the real road that it stands for. Easing flattens chicanes. */
function realRadii({ lap }: Outline, origins: readonly number[]): number[] {
  const turns = blurred(turnsOf(lap), 2);
  const window = Math.round((CORNER_METRES / REAL_LAP_METRES) * lap.length);
  const radii = lap.map((_, middle) => {
    let heading = 0;
    const headings = upTo(window).map((at) => (heading += turns[wrap(middle - (window >> 1) + at, lap.length)]));
    return Math.min(WIDEST_METRES, CORNER_METRES / (Math.max(0, ...headings) - Math.min(0, ...headings)));
  });
  return origins.map((origin, at) => {
    const from = Math.min(lap.length - 1, Math.floor(origin * lap.length));
    return Math.min(...radii.slice(from, Math.max(from + 1, Math.ceil((origins[at + 1] ?? 1) * lap.length))));
  });
}

function findCorners(
  turns: readonly number[],
  radii: readonly number[],
  first: number,
  home: number,
  spacing: number,
  perSpace: number,
): Run[] {
  const ways = blurred(turns, 6).map((turn) => (Math.abs(turn) / spacing > BENDING ? Math.sign(turn) : 0));
  const bends = runsOf(ways, first, home).filter(({ from, to }) => Math.abs(sum(turns.slice(from, to))) >= LEAST_TURN);
  const isFree = (at: number): boolean => bends.every(({ from, to }) => at < from - perSpace || at >= to + perSpace);
  const chicanes = runsOf(
    radii.map((radius, at) => Number(radius < CHICANE_METRES && isFree(at))),
    first,
    home,
  );
  const corners: Run[] = [];
  for (const { from, to } of [...bends, ...chicanes].sort((a, b) => a.from - b.from)) {
    // A corner is at least two spaces long, where there is room.
    const lacking = Math.max(0, Math.ceil((2 * perSpace - (to - from)) / 2));
    const start = Math.max(corners.at(-1)?.to ?? first, from - lacking);
    const end = Math.min(home, to + lacking);
    if (end - start >= perSpace) corners.push({ from: start, to: end, isCorner: true });
  }
  return corners;
}

/** The runs of one value other than 0. */
function runsOf(values: readonly number[], first: number, end: number): Run[] {
  const runs: Run[] = [];
  for (let at = first; at < end; at++) {
    if (values[at] === 0) continue;
    if (at > first && values[at] === values[at - 1]) runs[runs.length - 1].to++;
    else runs.push({ from: at, to: at + 1, isCorner: true });
  }
  return runs;
}

/** Corners with less than a space between them meet. */
function withStraights(corners: readonly Run[], count: number, perSpace: number): Run[] {
  const runs: Run[] = [];
  for (const corner of corners) {
    const last = runs.at(-1);
    const end = last?.to ?? 0;
    if (last && corner.from - end < 0.8 * perSpace) last.to = (end + corner.from) >> 1;
    else runs.push({ from: end, to: corner.from, isCorner: false });
    runs.push({ ...corner, from: runs[runs.length - 1].to });
  }
  return [...runs, { from: runs.at(-1)?.to ?? 0, to: count, isCorner: false }];
}

/** Cuts a straight at the ends of a bridge, and any run that turns too far. The grid's straight stays whole. */
function cutUp(
  run: Run,
  turns: readonly number[],
  bridgeEnds: readonly number[],
  home: number,
  perSpace: number,
): Run[] {
  const { from, to, isCorner } = run;
  const turnsTooFar = Math.abs(sum(turns.slice(from, to))) > (isCorner ? MOST_TURN : MOST_TURN / 3);
  const candidates = [...(isCorner ? [] : bridgeEnds), ...(turnsTooFar ? [Math.min(home, (from + to) >> 1)] : [])];
  const cut = candidates.find((at) => at - from >= perSpace && to - at >= perSpace);
  if (cut === undefined) return [run];
  return [
    { ...run, to: cut },
    { ...run, from: cut },
  ].flatMap((half) => cutUp(half, turns, bridgeEnds, home, perSpace));
}

function openSide(points: readonly Point[], home: number, lanes: number): -1 | 1 {
  const [from, to] = [points[home], points[points.length - 1]];
  const heading = headingFrom(from, to);
  const room = (side: number): number =>
    Math.min(
      ...points.slice(home).map(([x, y]) => {
        const beside: Point = [x - Math.sin(heading) * side * lanes, y + Math.cos(heading) * side * lanes];
        return Math.min(lanes, ...points.slice(0, home).map((point) => distanceBetween(point, beside)));
      }),
    );
  // With room on both sides, the pits go in the infield.
  const infield = sum(turnsOf(points)) > 0 ? 1 : -1;
  return room(infield) >= room(-infield) - 0.3 ? infield : infield > 0 ? -1 : 1;
}
