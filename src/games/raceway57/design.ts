import { sameJson } from '../../engine/json.ts';
import { upTo } from '../../engine/lists.ts';
import {
  fromInside,
  laneRefs,
  type Paintwork,
  type Part,
  rowsBehindLine,
  sectionFor,
  stepFor,
  type Survey,
  type TrackDesign,
} from '../../track/design.ts';
import type { Mark, Section, SpaceRef } from '../../track/file.ts';
import { readBoard } from './board.ts';
import { MAX_CARS } from './types.ts';
import { TRACKS } from './tracks.ts';
import type { Resource } from './types.ts';

const SPACE_LENGTH = 1.6;
const DROP_DOWNS = 2;
/** A turn of fewer radians is too short for a Drop Down, and too gentle to be black from end to end. */
const HARD_TURN = 1.2;

function propose({ parts: surveyed, lanes, openSide }: Survey): Paintwork {
  const parts = withPitStraight(surveyed);
  const pits = parts.length - 1;
  const road = parts.map((part, at) =>
    sectionFor(part, lanes, at === pits ? 0 : Math.min(1, stepFor(part, SPACE_LENGTH))),
  );
  const sections = road.with(pits, { ...road[pits], lanes: [MAX_CARS, ...road[pits].lanes], offset: openSide / 2 });
  const pitLane = openSide < 0 ? 0 : lanes;

  const painted = (resource: Resource): SpaceRef[] =>
    road.flatMap((section, at) =>
      section.lanes.flatMap((count, lane) =>
        laneRefs(sections, at, at === pits && openSide < 0 ? lane + 1 : lane).filter(
          ([, , index]) =>
            surfaceOf(parts, at, fromInside(lane, lanes, parts[at].turn) / (lanes - 1), index, count) === resource,
        ),
      ),
    );
  const turns = upTo(pits)
    .filter((at) => Math.abs(parts[at].turn) > HARD_TURN && Math.min(...sections[at].lanes) >= 2)
    .sort((a, b) => Math.abs(parts[b].turn) - Math.abs(parts[a].turn));
  const marks: Mark[] = [
    { kind: 'suspension', spaces: painted('suspension') },
    { kind: 'tires', spaces: painted('tires') },
    ...laneRefs(sections, pits, pitLane).map((stall, index) => ({
      kind: 'stall',
      value: MAX_CARS - index,
      spaces: [stall],
    })),
    ...turns.slice(0, DROP_DOWNS).map((at) => dropDown(sections[at], at, parts[at].turn)),
  ];
  return { sections, marks: [grid({ sections, marks }), ...marks.filter(({ spaces }) => spaces.length > 0)] };
}

/** Right across the road, in as many rows as it takes. */
function grid({ sections, marks }: Paintwork): Mark {
  const stalls = marks.filter(({ kind }) => kind === 'stall').flatMap(({ spaces }) => spaces);
  const road = rowsBehindLine(sections)
    .flat()
    .filter((ref) => !stalls.some((stall) => sameJson(stall, ref)));
  return { kind: 'grid', spaces: road.slice(0, MAX_CARS) };
}

/** The last five spaces before the line become a section of their own, to have the stalls beside them. */
function withPitStraight(parts: readonly Part[]): Part[] {
  const home = parts[parts.length - 1];
  const share = (spaces: number): Part => ({
    ...home,
    spaces,
    length: (home.length * spaces) / home.spaces,
    turn: (home.turn * spaces) / home.spaces,
  });
  return [...parts.slice(0, -1), ...(home.spaces > MAX_CARS ? [share(home.spaces - MAX_CARS)] : []), share(MAX_CARS)];
}

/** As on the ovals, the short way round a turn costs Tires and the long way Suspension. `out` runs from 0 to 1. */
function surfaceOf(parts: readonly Part[], at: number, out: number, index: number, count: number): Resource {
  const fromEnd = Math.min(index, count - 1 - index);
  const { radius, turn } = parts[at];
  if (radius !== undefined || Math.abs(turn) > HARD_TURN / 2) {
    if (Math.abs(turn) < HARD_TURN) return out === 0 ? 'tires' : out < 1 || fromEnd > 0 ? 'suspension' : 'fuel';
    if (out === 1) return fromEnd > 0 ? 'suspension' : 'fuel';
    return fromEnd >= count * 0.6 * out * out + Math.sign(out) / 2 ? 'tires' : 'suspension';
  }
  const isBraking = index === count - 1 && count > 2 && parts[at + 1]?.radius !== undefined;
  // Bumps lie on a slant across the straight, so that some lane always avoids them.
  const isBump = (index + at + Math.round(out * 4)) % 5 === 0;
  return isBraking || isBump ? 'suspension' : 'fuel';
}

/** From the first space of the outside lane, across to the inside two thirds of the way round. */
function dropDown({ lanes }: Section, section: number, turn: number): Mark {
  const spaces = upTo(lanes.length).map((crossed): SpaceRef => {
    const lane = fromInside(lanes.length - 1 - crossed, lanes.length, turn);
    return [section, lane, Math.floor((lanes[lane] * 0.6 * crossed) / (lanes.length - 1))];
  });
  return { kind: 'drop-down', spaces };
}

export const raceway57Design: TrackDesign = {
  game: 'raceway57',
  name: 'Raceway 57',
  tracks: TRACKS,
  spaceLength: SPACE_LENGTH,
  // Only an oval keeps its shape with five lanes.
  sizes: [
    { lanes: 5, spaces: 36 },
    { lanes: 3, spaces: 48 },
  ],
  tools: [
    {
      kind: 'suspension',
      label: 'Suspension',
      hint: 'Gray. A space with no colour uses Fuel.',
      shape: 'area',
      replaces: 'tires',
    },
    {
      kind: 'tires',
      label: 'Tires',
      hint: 'Black. A space with no colour uses Fuel.',
      shape: 'area',
      replaces: 'suspension',
    },
    {
      kind: 'stall',
      label: 'Pit stall',
      hint: 'One space for each pit, in a lane added beside the road.',
      shape: 'places',
      most: 1,
      values: upTo(MAX_CARS).map((pit) => ({ value: pit + 1, label: `${pit + 1}` })),
    },
    {
      kind: 'drop-down',
      label: 'Drop Down',
      hint: 'Choose its start, the spaces under it and its end, then the end again.',
      shape: 'path',
    },
    { kind: 'grid', label: 'Grid', hint: 'Five spaces behind the line, pole first.', shape: 'places', most: MAX_CARS },
  ],
  propose,
  grid,
  readBoard,
};
