import { upTo } from '../../engine/lists.ts';
import { boardsBy, reportStrangeMarks } from '../../track/boards.ts';
import { describeSpace } from '../../track/file.ts';
import { refuse, type Report } from '../../track/problem.ts';
import type { RouteSearch } from '../../track/routes.ts';
import { isRectangular } from '../../track/shapes.ts';
import { lapLength, marksOf, type Neighbours, type Space, type Track } from '../../track/track.ts';
import { CARS } from './types.ts';

export const BETS = 3;
/** Longer than any one move, so that none goes right round. */
const SHORTEST_LAP = 20;
/** Tough may rest on each of these in turn, and its move is worked out to the end before it sets off. */
const MAX_DANGEROUS_RUMBLES = 100;
/**
 * grid: six spaces behind the line, pole first. betting-line: the line runs along these spaces' front edge.
 * rumble: spaces that touch a strip, on their left (value -1) or right (1). dangerous: too small to stop on.
 */
const MARK_KINDS = ['grid', 'betting-line', 'rumble', 'dangerous'];

/** A diagonal step to `to` that passes between two spaces which are themselves diagonally adjacent. */
export interface Gap {
  readonly to: Space;
  readonly ahead: Space;
  readonly beside: Space;
}

/** A track with this game's marks read off it. */
export interface Board {
  readonly track: Track;
  readonly lap: number;
  readonly grid: readonly Space[];
  /** The track's progress at each betting line, in order. */
  readonly bettingLines: readonly number[];
  /** These are by space. */
  readonly linesBehind: Uint8Array;
  readonly dangerous: Uint8Array;
  readonly rumble: Uint8Array;
  readonly rectangular: Uint8Array;
  readonly regularSteps: Neighbours;
  readonly gaps: readonly (readonly Gap[])[];
  /** One for a move, and one more for each bonus that it has to look ahead to. */
  readonly searches: RouteSearch[];
}

export const boardOf = boardsBy(readBoard);

export function readBoard(track: Track, report: Report = refuse): Board {
  reportStrangeMarks(track, 'Downforce', MARK_KINDS, report);
  const lap = lapLength(track);
  if (lap < SHORTEST_LAP) report(`The shortest lap must be at least ${SHORTEST_LAP} spaces.`);
  const spaces = upTo(track.size);
  const dangerous = marked(track, 'dangerous');
  const regularSteps = track.onward.map((onward) => onward.filter((next) => !dangerous[next]));
  for (const space of spaces) {
    const leadsOn = track.onward[space].length > 0;
    if (leadsOn && !dangerous[space] && regularSteps[space].length === 0) {
      report(`Only dangerous spaces lead on from ${nameOf(track, space)}.`, [space]);
    }
  }
  const rumble = marked(track, 'rumble');
  const both = spaces.filter((space) => dangerous[space] && rumble[space]);
  if (both.length > MAX_DANGEROUS_RUMBLES) {
    report(`${both.length} dangerous spaces touch a rumble strip, and at most ${MAX_DANGEROUS_RUMBLES} may.`, both);
  }
  const bettingLines = readBettingLines(track, report);
  return {
    track,
    lap,
    grid: readGrid(track, dangerous, bettingLines, report),
    bettingLines,
    linesBehind: Uint8Array.from(track.progress, (progress) => bettingLines.filter((at) => at < progress).length),
    dangerous,
    rumble,
    rectangular: Uint8Array.from(spaces, (space) => Number(isRectangular(track, space))),
    regularSteps,
    gaps: findGaps(track),
    searches: [],
  };
}

function nameOf(track: Track, space: Space): string {
  return describeSpace(track.extents[space].ref);
}

function marked(track: Track, kind: string): Uint8Array {
  const flags = new Uint8Array(track.size);
  for (const mark of marksOf(track, kind)) for (const space of mark.spaces) flags[space] = 1;
  return flags;
}

function readGrid(track: Track, dangerous: Uint8Array, bettingLines: readonly number[], report: Report): Space[] {
  const grid = marksOf(track, 'grid').flatMap((mark) => mark.spaces);
  if (grid.length !== CARS.length || new Set(grid).size < CARS.length) {
    report(`The grid needs ${CARS.length} different spaces.`, grid);
  }
  for (const space of grid) {
    const where = `The grid space at ${nameOf(track, space)}`;
    if (dangerous[space] || track.crossing[space].length > 0) {
      report(`${where} is dangerous or on a crossing.`, [space]);
    }
    if (track.progress[space] <= bettingLines[BETS - 1]) {
      report(`${where} must lie between the last betting line and the start line.`, [space]);
    }
  }
  return grid;
}

function readBettingLines(track: Track, report: Report): number[] {
  const lines = marksOf(track, 'betting-line').map(({ spaces: [space] }) => {
    const where = `The betting line at ${nameOf(track, space)}`;
    const [section] = track.extents[space].ref;
    const row = track.sections[section].flat().filter((other) => track.progress[other] === track.progress[space]);
    if (track.file.sections[section].wall) report(`${where} is on a split.`, row);
    else if (row.length < track.sections[section].length) {
      report(`${where} must be where a space ends in every lane.`, row);
    }
    if (row.some((other) => track.crossing[other].length > 0)) report(`${where} is on a crossing.`, row);
    return track.progress[space];
  });
  if (lines.length !== BETS || new Set(lines).size < BETS) {
    report(`The track needs ${BETS} betting lines, in different places.`);
  }
  return lines.sort((a, b) => a - b);
}

function findGaps(track: Track): Gap[][] {
  return track.diagonal.map((diagonals, from) =>
    diagonals.flatMap((to) =>
      track.behind[to].flatMap((beside) =>
        track.ahead[from]
          .filter((ahead) => track.diagonal[beside].includes(ahead))
          .map((ahead) => ({ to, ahead, beside })),
      ),
    ),
  );
}
