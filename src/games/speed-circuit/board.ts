import { upTo } from '../../engine/lists.ts';
import { boardsBy, reportStrangeMarks } from '../../track/boards.ts';
import { turnBetween } from '../../track/centreline.ts';
import { describeSpace } from '../../track/file.ts';
import { refuse, type Report } from '../../track/problem.ts';
import { RouteSearch } from '../../track/routes.ts';
import { lapLength, marksOf, type Neighbours, type Space, type Track } from '../../track/track.ts';
import { FASTEST_RATING, STEP } from './charts.ts';
import { entersCorner } from './corners.ts';
import { PRICE } from './routes.ts';

export const MAX_CARS = 24;
/** Three laps of an average track. */
const LONG_TRACK = 180;
/** Room for the largest grid in single file, and longer than any move. */
export const SHORTEST_LAP = 26;
const MARK_KINDS = ['limit', 'arrow'];

/**
 * A track with this game's marks read off it. A `limit` mark prints its value on its spaces, and the limits of one
 * section are one corner. An `arrow` mark lists its spaces in driving order. The grid needs no mark.
 */
export interface Board {
  readonly track: Track;
  readonly isLong: boolean;
  /** By space: its limit in mph, or 0. */
  readonly limit: Int32Array;
  readonly section: Int32Array;
  /** By space: the spaces one step on. */
  readonly onward: Neighbours;
  /** By space: whether a step from it can enter a corner. */
  readonly isBeforeCorner: Uint8Array;
  /** By space: whether it has no limit and starts no arrow. A step there changes nothing for a car in no corner. */
  readonly isPlainRoad: Uint8Array;
  /** By space: the next space of its arrow, or -1. */
  readonly arrowNext: Int32Array;
  readonly startsArrow: Uint8Array;
  /** By space: how many lanes lie between it and the inside of the corner that it is in or is coming to. */
  readonly fromInside: Int32Array;
  /** Pole first. */
  readonly grid: readonly Space[];
  readonly search: RouteSearch;
}

export const boardOf = boardsBy(readBoard);

export function readBoard(track: Track, report: Report = refuse): Board {
  reportStrangeMarks(track, 'Speed Circuit', MARK_KINDS, report);
  if (lapLength(track) < SHORTEST_LAP) {
    report(`The shortest lap must be at least ${SHORTEST_LAP} spaces, to leave room for the grid.`);
  }
  const limit = readLimits(track, report);
  const { onward } = track;
  const section = Int32Array.from(track.extents, ({ ref }) => ref[0]);
  const fromInside = rankLanes(track, limit);
  const { arrowNext, startsArrow } = readArrows(track, onward, report);
  return {
    track,
    isLong: lapLength(track) >= LONG_TRACK,
    limit,
    section,
    onward,
    isBeforeCorner: Uint8Array.from(onward, (next, from) =>
      Number(next.some((to) => entersCorner({ limit, section }, from, to))),
    ),
    isPlainRoad: Uint8Array.from(limit, (mph, space) => Number(mph === 0 && startsArrow[space] === 0)),
    arrowNext,
    startsArrow,
    fromInside,
    grid: layGrid(track, fromInside, report),
    search: new RouteSearch(track, { keep: 'each-length', burden: PRICE }),
  };
}

function readLimits(track: Track, report: Report): Int32Array {
  const limit = new Int32Array(track.size);
  for (const { spaces, value = 0 } of marksOf(track, 'limit')) {
    for (const space of spaces) {
      const where = `The limit at ${describeSpace(track.extents[space].ref)}`;
      if (value < STEP || value > FASTEST_RATING || value % STEP !== 0) {
        report(`${where} must be a multiple of ${STEP}, from ${STEP} to ${FASTEST_RATING}.`, [space]);
      }
      if (limit[space]) report(`${where} is marked twice.`, [space]);
      limit[space] = value;
    }
  }
  return limit;
}

function readArrows(track: Track, onward: Neighbours, report: Report): Pick<Board, 'arrowNext' | 'startsArrow'> {
  const arrowNext = new Int32Array(track.size).fill(-1);
  const startsArrow = new Uint8Array(track.size);
  for (const { spaces } of marksOf(track, 'arrow')) {
    const fault = (space: Space, problem: string): void =>
      report(`The arrow at ${describeSpace(track.extents[space].ref)} ${problem}.`, [space]);
    if (spaces.length < 2) fault(spaces[0], 'needs at least two spaces');
    startsArrow[spaces[0]] = 1;
    spaces.slice(0, -1).forEach((space, at) => {
      if (!onward[space].includes(spaces[at + 1])) fault(space, 'takes a step that no car can');
      if (arrowNext[space] >= 0) fault(space, 'overlaps another');
      arrowNext[space] = spaces[at + 1];
    });
  }
  return { arrowNext, startsArrow };
}

function rankLanes({ sections, extents, centreline }: Track, limit: Int32Array): Int32Array {
  const corners = upTo(sections.length).filter((section) => sections[section].flat().some((space) => limit[space]));
  const turnsRight = sections.map((_, section) => {
    const [lane] = sections[corners.find((corner) => corner >= section) ?? corners[0] ?? 0];
    const turns = lane.map((space) =>
      turnBetween(centreline.poseAt(extents[space].back).heading, centreline.poseAt(extents[space].front).heading),
    );
    return turns.reduce((all, turn) => all + turn) > 0;
  });
  return Int32Array.from(extents, ({ ref: [section, lane] }) =>
    turnsRight[section] ? sections[section].length - 1 - lane : lane,
  );
}

/** Two abreast on the edges of the road, back from the line, with pole on the inside for the first corner. */
function layGrid({ sections, crossing }: Track, fromInside: Int32Array, report: Report): Space[] {
  const poleOnLeft = fromInside[0] === 0;
  const grid = sections.toReversed().flatMap((lanes) => {
    const edges = lanes.length === 1 ? lanes : [lanes[0], lanes[lanes.length - 1]];
    const columns = poleOnLeft ? edges : edges.toReversed();
    const rows = Math.min(...columns.map((lane) => lane.length));
    return upTo(rows).flatMap((row) => columns.map((lane) => lane[lane.length - 1 - row]));
  });
  const clear = grid.filter((space) => crossing[space].length === 0);
  if (clear.length < MAX_CARS) report(`There is no room for a grid of ${MAX_CARS} cars.`);
  return clear.slice(0, MAX_CARS);
}
