import { best, sum, upTo } from '../../engine/lists.ts';
import {
  fromInside,
  laneRefs,
  type Paintwork,
  rowsBehindLine,
  sectionFor,
  stepFor,
  type Survey,
  type TrackDesign,
} from '../../track/design.ts';
import type { Mark, Section, SpaceRef } from '../../track/file.ts';
import { BETS, readBoard } from './board.ts';
import { TRACKS } from './tracks.ts';
import { CARS } from './types.ts';

const SPACE_LENGTH = 1.5;
/** A straight this long has a third lane, and so has the corner that it leads to. */
const PASSING_STRAIGHT = 5;
/** Single file any longer than this would stop the race, not just shuffle it. */
const LONGEST_SQUEEZE = 3;
const SPACES_TO_A_SQUEEZE = 45;

function propose({ parts }: Survey): Paintwork {
  const last = parts.length - 1;
  const isWide = (at: number): boolean =>
    at === 0 || at === last || (parts[at].radius === undefined && parts[at].spaces >= PASSING_STRAIGHT);
  const widths = parts.map(({ radius }, at): number =>
    isWide(at) || (radius !== undefined && isWide(at - 1)) ? 3 : 2,
  );

  // The slowest short corners go down to single file, away from the start and from one another.
  const slowestFirst = upTo(last)
    .filter((at) => at > 2 && parts[at].radius !== undefined && parts[at].spaces <= LONGEST_SQUEEZE)
    .sort((a, b) => (parts[a].radius ?? 0) - (parts[b].radius ?? 0));
  let squeezes = Math.round(sum(parts.map(({ spaces }) => spaces)) / SPACES_TO_A_SQUEEZE);
  for (const at of slowestFirst) {
    if (squeezes === 0 || widths.slice(at - 3, at + 4).includes(1)) continue;
    widths[at] = 1;
    squeezes--;
  }

  const sections = parts.map((part, at) => sectionFor(part, widths[at], stepFor(part, SPACE_LENGTH)));
  const strips = upTo(parts.length)
    .filter((at) => widths[at] > 1 && parts[at].radius !== undefined && Math.abs(parts[at].turn) > 1)
    .filter((_, bend) => bend % 2 === 0)
    .map((at) => ({
      kind: 'rumble',
      value: parts[at].turn > 0 ? -1 : 1,
      spaces: laneRefs(sections, at, fromInside(widths[at] - 1, widths[at], parts[at].turn)),
    }));
  return { sections, marks: [grid({ sections }), ...strips, ...bettingLines(sections)] };
}

/** Two abreast on the edges of the road. */
function grid({ sections }: Pick<Paintwork, 'sections'>): Mark {
  const edges = rowsBehindLine(sections).flatMap((row) => (row.length > 1 ? [row[row.length - 1], row[0]] : row));
  return { kind: 'grid', spaces: edges.slice(0, CARS.length) };
}

/** At the quarters of the lap, on the nearest edge that runs right across the road. */
function bettingLines(sections: readonly Section[]): Mark[] {
  let lap = 0;
  const edges = sections.flatMap(({ lanes, bridge }, section) => {
    const shortest = Math.min(...lanes);
    const before = lap;
    lap += shortest;
    const rows = lanes.every((count) => count === shortest) ? upTo(shortest) : [0];
    return (bridge ? [] : rows).map((back) => ({
      at: before + shortest - back,
      spaces: lanes.map((count, lane): SpaceRef => [section, lane, count - 1 - back]),
    }));
  });
  return upTo(BETS).map((bet) => ({
    kind: 'betting-line',
    spaces: best(edges, ({ at }) => -Math.abs(at - (lap * (bet + 1)) / (BETS + 1))).spaces,
  }));
}

export const downforceDesign: TrackDesign = {
  game: 'downforce',
  name: 'Downforce',
  tracks: TRACKS,
  spaceLength: SPACE_LENGTH,
  sizes: [{ lanes: 3, spaces: 55 }],
  // The deck is dealt once, so on a longer lap cars run out of cards.
  hasFixedLap: true,
  tools: [
    {
      kind: 'betting-line',
      label: 'Betting line',
      hint: 'It runs along the front of the space. A fourth moves the nearest.',
      shape: 'line',
      most: BETS,
    },
    {
      kind: 'rumble',
      label: 'Rumble strip',
      hint: "On the driver's left or right of the space.",
      shape: 'area',
      values: [
        { value: -1, label: 'Left' },
        { value: 1, label: 'Right' },
      ],
      isSided: true,
    },
    { kind: 'dangerous', label: 'Dangerous space', hint: 'Too small to stop on.', shape: 'area' },
    {
      kind: 'grid',
      label: 'Grid',
      hint: 'Six spaces behind the line, pole first.',
      shape: 'places',
      most: CARS.length,
    },
  ],
  propose,
  grid,
  readBoard,
};
