import { upTo } from '../../engine/lists.ts';
import {
  fromInside,
  laneRefs,
  type Paintwork,
  type Part,
  sectionFor,
  stepFor,
  type Survey,
  type TrackDesign,
} from '../../track/design.ts';
import type { Mark, Section, SpaceRef } from '../../track/file.ts';
import { readBoard } from './board.ts';
import { FASTEST_RATING, STEP } from './charts.ts';
import { TRACKS } from './tracks.ts';

const SPACE_LENGTH = 1.4;
/** Club tracks have a corner to about this many spaces. A real circuit's gentler bends are left flat out. */
const SPACES_TO_A_CORNER = 8.5;
const LIMITS = { slowest: 40, fastest: 140 };
/** A straight this long has a third lane, and so has the corner that it leads to. */
const PASSING_STRAIGHT = 6;

/** Grip sets a corner's speed by the square root of its radius: a hairpin is 40 or 60, a sweeper 140. */
function limitFor(radius: number): number {
  const limit = STEP * Math.round((9.5 * Math.sqrt(radius)) / STEP);
  return Math.max(LIMITS.slowest, Math.min(LIMITS.fastest, limit));
}

function propose({ parts }: Survey): Paintwork {
  const lap = parts.reduce((spaces, part) => spaces + part.spaces, 0);
  const severity = ({ radius = Infinity, turn }: Part): number => (2 + Math.abs(turn)) / Math.sqrt(radius);
  const corners = parts
    .filter(({ radius }) => radius !== undefined)
    .sort((a, b) => severity(b) - severity(a))
    .slice(0, Math.round(lap / SPACES_TO_A_CORNER));
  const isWide = (at: number): boolean =>
    at === 0 || at === parts.length - 1 || (parts[at].radius === undefined && parts[at].spaces >= PASSING_STRAIGHT);
  const sections = parts.map((part, at) => {
    const lanes = isWide(at) || (corners.includes(part) && isWide(at - 1)) ? 3 : 2;
    return sectionFor(part, lanes, stepFor(part, SPACE_LENGTH));
  });

  const marks = parts.flatMap((part, at): Mark[] => {
    if (part.radius === undefined || !corners.includes(part)) return [];
    const { lanes } = sections[at];
    const limit = limitFor(part.radius);
    // A lane is faster only where it is also longer.
    const limits = lanes.map((count, lane) => ({
      kind: 'limit',
      value: limit + (count > Math.min(...lanes) ? STEP * fromInside(lane, lanes.length, part.turn) : 0),
      spaces: laneRefs(sections, at, lane),
    }));
    const hasApproach = !corners.includes(parts[at - 1]) && sections[at - 1].lanes.length === lanes.length;
    return hasApproach && Math.abs(part.turn) > 1 ? [...limits, arrowThrough(sections, at, part.turn)] : limits;
  });
  return { sections, marks };
}

/** The racing line: in from a lane further out, and round the inside, or the middle of three. */
function arrowThrough(sections: readonly Section[], corner: number, turn: number): Mark {
  const width = sections[corner].lanes.length;
  const [outer, inner] = [width - 1, width - 2].map((lane) => fromInside(lane, width, turn));
  const approach: SpaceRef = [corner - 1, outer, sections[corner - 1].lanes[outer] - 1];
  return { kind: 'arrow', spaces: [approach, ...laneRefs(sections, corner, inner)] };
}

export const speedCircuitDesign: TrackDesign = {
  game: 'speed-circuit',
  name: 'Speed Circuit',
  tracks: TRACKS,
  spaceLength: SPACE_LENGTH,
  sizes: [{ lanes: 3, spaces: 72 }],
  tools: [
    {
      kind: 'limit',
      label: 'Speed limit',
      hint: 'The limits in one section are one corner.',
      shape: 'area',
      values: upTo(FASTEST_RATING / STEP).map((step) => ({ value: (step + 1) * STEP, label: `${(step + 1) * STEP}` })),
    },
    {
      kind: 'arrow',
      label: 'Arrow',
      hint: 'Choose its spaces in driving order, then the last one again.',
      shape: 'path',
    },
  ],
  propose,
  readBoard,
};
