import { TrackError } from '../../engine/errors.ts';
import { upTo } from '../../engine/lists.ts';
import { recentCache } from '../../engine/memo.ts';
import { compileTrack } from '../../track/compile.ts';
import { describeSpace, type TrackFile } from '../../track/file.ts';
import type { RouteSearch } from '../../track/routes.ts';
import { isRectangular } from '../../track/shapes.ts';
import { lapLength, marksOf, type Neighbours, type Space, type Track } from '../../track/track.ts';
import { CARS } from './types.ts';

export const BETS = 3;
/** Longer than any one move, so that none goes right round. */
const SHORTEST_LAP = 20;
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

const boards = recentCache<Board>(16);

export function boardOf(file: TrackFile): Board {
  return boards(JSON.stringify(file), () => readBoard(compileTrack(file)));
}

function readBoard(track: Track): Board {
  const stranger = track.marks.find((mark) => !MARK_KINDS.includes(mark.kind));
  if (stranger) throw new TrackError(`Downforce has no "${stranger.kind}" mark. It has: ${MARK_KINDS.join(', ')}.`);
  const lap = lapLength(track);
  if (lap < SHORTEST_LAP) throw new TrackError(`The shortest lap must be at least ${SHORTEST_LAP} spaces.`);
  const spaces = upTo(track.size);
  const dangerous = marked(track, 'dangerous');
  const regularSteps = spaces.map((space) =>
    [...track.ahead[space], ...track.diagonal[space]].filter((next) => !dangerous[next]),
  );
  const trap = spaces.find((space) => !dangerous[space] && regularSteps[space].length === 0);
  if (trap !== undefined) throw new TrackError(`Only dangerous spaces lead on from ${nameOf(track, trap)}.`);
  const bettingLines = readBettingLines(track);
  return {
    track,
    lap,
    grid: readGrid(track, dangerous, bettingLines),
    bettingLines,
    linesBehind: Uint8Array.from(track.progress, (progress) => bettingLines.filter((at) => at < progress).length),
    dangerous,
    rumble: marked(track, 'rumble'),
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

function readGrid(track: Track, dangerous: Uint8Array, bettingLines: readonly number[]): Space[] {
  const grid = marksOf(track, 'grid').flatMap((mark) => mark.spaces);
  if (grid.length !== CARS.length || new Set(grid).size < CARS.length) {
    throw new TrackError(`The grid needs ${CARS.length} different spaces.`);
  }
  for (const space of grid) {
    const where = `The grid space at ${nameOf(track, space)}`;
    if (dangerous[space] || track.crossing[space].length > 0) {
      throw new TrackError(`${where} is dangerous or on a crossing.`);
    }
    if (track.progress[space] <= bettingLines[BETS - 1]) {
      throw new TrackError(`${where} must lie between the last betting line and the start line.`);
    }
  }
  return grid;
}

function readBettingLines(track: Track): number[] {
  const lines = marksOf(track, 'betting-line').map(({ spaces: [space] }) => {
    const where = `The betting line at ${nameOf(track, space)}`;
    const [section] = track.extents[space].ref;
    const row = track.sections[section].flat().filter((other) => track.progress[other] === track.progress[space]);
    if (track.file.sections[section].wall) throw new TrackError(`${where} is on a split.`);
    if (row.length < track.sections[section].length) {
      throw new TrackError(`${where} must be where a space ends in every lane.`);
    }
    if (row.some((other) => track.crossing[other].length > 0)) throw new TrackError(`${where} is on a crossing.`);
    return track.progress[space];
  });
  if (lines.length !== BETS || new Set(lines).size < BETS) {
    throw new TrackError(`The track needs ${BETS} betting lines, in different places.`);
  }
  return lines.sort((a, b) => a - b);
}

function findGaps(track: Track): Gap[][] {
  const behind = upTo(track.size).map((): Space[] => []);
  track.ahead.forEach((spaces, space) => {
    for (const next of spaces) behind[next].push(space);
  });
  return track.diagonal.map((diagonals, from) =>
    diagonals.flatMap((to) =>
      behind[to].flatMap((beside) =>
        track.ahead[from]
          .filter((ahead) => track.diagonal[beside].includes(ahead))
          .map((ahead) => ({ to, ahead, beside })),
      ),
    ),
  );
}
