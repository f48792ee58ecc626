import { sum, upTo } from '../../engine/lists.ts';
import { boardsBy, reportStrangeMarks } from '../../track/boards.ts';
import { describeSpace } from '../../track/file.ts';
import { refuse, type Report } from '../../track/problem.ts';
import { RouteSearch, type Shortcut } from '../../track/routes.ts';
import { lapLength, marksOf, type Neighbours, type Space, type Track } from '../../track/track.ts';
import { WENT_SIDEWAYS } from './route-memory.ts';
import { MAX_CARS, type Resource } from './types.ts';

/** No move without a fresh roll is longer than the highest card, so on a longer lap none can go right round. */
const SHORTEST_LAP = 12;
const MARK_KINDS = ['suspension', 'tires', 'grid', 'stall', 'drop-down'];

/** `over` is the spaces under the arrow, between its ends. */
export type DropDown = Shortcut;

/** A track with this game's marks read off it. */
export interface Board {
  readonly track: Track;
  /** By space: what a move that ends there uses up. */
  readonly resource: readonly Resource[];
  /** By space: its pit number, or 0 if it is no stall. */
  readonly pit: Uint8Array;
  /** The starting spaces, lane 1 first. */
  readonly grid: readonly Space[];
  readonly dropDowns: readonly DropDown[];
  /** By space: how many spaces past the line it is, along its own lane. */
  readonly pastLine: Int32Array;
  /** By space: those one step away, but for a Drop Down. */
  readonly touching: Neighbours;
  readonly shortestRoutes: RouteSearch;
  readonly routesOfEachLength: RouteSearch;
}

export const boardOf = boardsBy(readBoard);

export function readBoard(track: Track, report: Report = refuse): Board {
  reportStrangeMarks(track, 'Raceway 57', MARK_KINDS, report);
  const pit = readStalls(track, report);
  const resource = upTo(track.size).map((): Resource => 'fuel');
  for (const kind of ['suspension', 'tires'] as const) {
    for (const space of marksOf(track, kind).flatMap((mark) => mark.spaces)) if (!pit[space]) resource[space] = kind;
  }
  const grid = marksOf(track, 'grid').flatMap((mark) => mark.spaces);
  if (grid.length !== MAX_CARS || new Set(grid).size < MAX_CARS || grid.some((space) => pit[space])) {
    report(`The grid needs ${MAX_CARS} different spaces, none of them a stall.`, grid);
  }
  // The first crossing of the line starts the first lap, so a grid beyond the line would add a lap to the race.
  if (grid.some((space) => track.stepsToLine[space] > lapLength(track) / 2)) {
    report('The grid must be behind the line, in the second half of the lap.', grid);
  }
  const dropDowns = readDropDowns(track, report);
  const saved = dropDowns.map(({ from, to }) => Math.max(0, track.stepsToLine[from] - track.stepsToLine[to] - 1));
  if (lapLength(track) - sum(saved) < SHORTEST_LAP) {
    report(`The shortest lap must be at least ${SHORTEST_LAP} spaces.`);
  }
  const settings = { sideways: true, shortcuts: dropDowns };
  return {
    track,
    resource,
    pit,
    grid,
    dropDowns,
    pastLine: countPastLine(track),
    touching: upTo(track.size).map((space) => [...track.onward[space], ...track.sideways[space]]),
    shortestRoutes: new RouteSearch(track, { ...settings, keep: 'shortest', burden: WENT_SIDEWAYS }),
    routesOfEachLength: new RouteSearch(track, { ...settings, keep: 'each-length' }),
  };
}

function readStalls(track: Track, report: Report): Uint8Array {
  const pit = new Uint8Array(track.size);
  const stalls = marksOf(track, 'stall');
  for (const number of upTo(MAX_CARS).map((index) => index + 1)) {
    const spaces = stalls.filter((mark) => mark.value === number).flatMap((mark) => mark.spaces);
    if (spaces.length !== 1 || pit[spaces[0]]) report(`Pit ${number} needs one stall of its own.`, spaces);
    for (const space of spaces) pit[space] = number;
  }
  if (stalls.length > MAX_CARS) report(`A stall needs a pit number from 1 to ${MAX_CARS} as its value.`);
  return pit;
}

function readDropDowns(track: Track, report: Report): DropDown[] {
  const starts = new Set<Space>();
  return marksOf(track, 'drop-down').flatMap(({ spaces }) => {
    const [from, to] = [spaces[0], spaces[spaces.length - 1]];
    const where = `The Drop Down at ${describeSpace(track.extents[from].ref)}`;
    if (track.progress[to] <= track.progress[from]) {
      report(`${where} must end further on than it starts, and before the line.`, spaces);
      return [];
    }
    if (starts.has(from)) report(`${where} is marked twice.`, [from]);
    starts.add(from);
    return [{ from, over: spaces.slice(1, -1), to }];
  });
}

function countPastLine(track: Track): Int32Array {
  const { behind } = track;
  const past = new Int32Array(track.size);
  // A lane that begins part-way round, as the pits do, takes up the count from the lane that feeds it.
  const fedAt = new Int32Array(track.size);
  for (const space of upTo(track.size).sort((a, b) => track.progress[a] - track.progress[b])) {
    const [section, , index] = track.extents[space].ref;
    const before = behind[space].length > 0 ? Math.min(...behind[space].map((other) => past[other])) : fedAt[space];
    past[space] = section === 0 ? index + 1 : before + 1;
    for (const next of track.diagonal[space]) fedAt[next] = past[space];
  }
  return past;
}
