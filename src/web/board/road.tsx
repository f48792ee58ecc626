import type { ComponentChildren, JSX } from 'preact';
import { upTo } from '../../engine/lists.ts';
import { turnBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { lineAlong } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import { lineBeside, pathThrough, placedAt, spacesPath } from './paths.ts';

// The board is drawn with attributes rather than style sheets, so that it can be saved or printed as it is.

export interface RoadLook {
  asphalt: string;
  /** The lines between spaces. */
  seams: string;
  edge: string;
  /** The strip of ground along the road. */
  verge: string;
  /** Red and white on every bend. Leave it off where kerbs mean something in the rules. */
  kerbs?: boolean;
  /** The colour of the run-off outside bends. */
  gravel?: string;
}

const TAPER_LENGTH = 1.3;
/** A section that turns by more radians than this is a bend. */
const BEND = 0.45;

interface Props {
  track: Track;
  look: RoadLook;
  /** Paint for the given spaces, which goes under the seams. It is asked for again for spaces on bridges. */
  surface?: (spaces: readonly Space[]) => ComponentChildren;
}

export function Road({ track, look, surface }: Props): JSX.Element {
  const sections = upTo(track.sections.length);
  const bridges = sections.filter((section) => track.file.sections[section].bridge);
  const ground = sections.filter((section) => !bridges.includes(section));
  const bends = ground.filter((section) => Math.abs(turnOf(track, section)) > BEND);
  const outsides = bends.map((section) =>
    pathThrough(edgeOf(track, section, turnOf(track, section) > 0 ? 'left' : 'right')),
  );
  const kerbs = [
    ...outsides,
    ...bends.map((section) => pathThrough(edgeOf(track, section, turnOf(track, section) > 0 ? 'right' : 'left'))),
  ].join('');
  const deck = (level: readonly number[]): JSX.Element => {
    const spaces = level.flatMap((section) => track.sections[section].flat());
    return (
      <>
        <path d={tarmacOf(track, level)} fill={look.asphalt} stroke={look.asphalt} stroke-width="0.04" />
        {surface?.(spaces)}
        <path d={spacesPath(track, spaces)} fill="none" stroke={look.seams} stroke-width="0.035" />
        <path
          d={level.map((section) => wallsOf(track, section)).join('')}
          fill="none"
          stroke={look.edge}
          stroke-width="0.14"
        />
      </>
    );
  };
  const parapets = bridges
    .flatMap((section) => [edgeOf(track, section, 'left'), edgeOf(track, section, 'right')])
    .map(pathThrough)
    .join('');
  return (
    <g stroke-linejoin="round">
      <path d={tarmacOf(track, sections)} fill="none" stroke={look.verge} stroke-width="1.5" />
      {look.gravel && (
        <path d={outsides.join('')} fill="none" stroke={look.gravel} stroke-width="2.1" stroke-linecap="round" />
      )}
      <path d={tarmacOf(track, ground)} fill="none" stroke={look.edge} stroke-width="0.22" />
      {look.kerbs && (
        <g fill="none" stroke-width="0.46">
          <path d={kerbs} stroke="#f4f2ec" />
          <path d={kerbs} stroke="#d8343c" stroke-dasharray="0.36" />
        </g>
      )}
      {deck(ground)}
      {bridges.length > 0 && (
        <>
          <path d={parapets} fill="none" stroke="#000" stroke-opacity="0.3" stroke-width="0.9" />
          <path d={parapets} fill="none" stroke={look.edge} stroke-width="0.4" />
          {deck(bridges)}
        </>
      )}
      <StartLine track={track} />
    </g>
  );
}

function StartLine({ track }: { track: Track }): JSX.Element {
  const { left, right } = spanOf(track, 0);
  const squares = upTo((right - left) * 5).map(
    (row) => `M${row % 2 ? 0 : -0.2} ${(left + row / 5).toFixed(2)}h.2v.2h-.2z`,
  );
  return (
    <g transform={placedAt(track.centreline.poseAt(0))}>
      <rect x="-0.2" y={left} width="0.4" height={right - left} fill="#fff" />
      <path d={squares.join('')} fill="#111" />
    </g>
  );
}

/** Where a section begins and ends along the centreline, and where its edges lie across it. */
export function spanOf(track: Track, section: number): { back: number; front: number; left: number; right: number } {
  const lanes = track.sections.at(section % track.sections.length) ?? [];
  const { back, left } = track.extents[lanes[0][0]];
  return { back, front: track.extents[lanes[0][lanes[0].length - 1]].front, left, right: left + lanes.length };
}

/** In radians, positive to the right. */
export function turnOf(track: Track, section: number): number {
  const { back, front } = spanOf(track, section);
  const headings = upTo(9).map((piece) => track.centreline.poseAt(back + ((front - back) * piece) / 8).heading);
  return headings.slice(1).reduce((turn, heading, at) => turn + turnBetween(headings[at], heading), 0);
}

function laneEdge(track: Track, lane: readonly Space[], right: number): Point[] {
  return lane.flatMap((space) => lineAlong(track, space, right));
}

function edgeOf(track: Track, section: number, side: 'left' | 'right'): Point[] {
  const lanes = track.sections[section];
  return side === 'left' ? laneEdge(track, lanes[0], 0) : laneEdge(track, lanes[lanes.length - 1], 1);
}

function wallsOf(track: Track, section: number): string {
  const { wall } = track.file.sections[section];
  if (!wall) return '';
  const lanes = track.sections[section];
  return pathThrough(laneEdge(track, lanes[wall.after], 1)) + pathThrough(laneEdge(track, lanes[wall.after + 1], 0));
}

/** The road's surface: its spaces, and wedges that lead each wider section into a narrower one. */
function tarmacOf(track: Track, sections: readonly number[]): string {
  const polygons = sections.flatMap((section) => {
    const lanes = track.sections[section];
    const split = (track.file.sections[section].wall?.after ?? lanes.length) + 1;
    const branches = [lanes.slice(0, split), lanes.slice(split)].filter((branch) => branch.length > 0);
    const roads = branches.map((branch) => [
      ...laneEdge(track, branch[0], 0),
      ...laneEdge(track, branch[branch.length - 1], 1).reverse(),
    ]);
    return [...roads, ...tapersOf(track, section)];
  });
  return polygons.map((polygon) => `${pathThrough(clockwise(polygon))}Z`).join('');
}

function tapersOf(track: Track, section: number): Point[][] {
  const own = spanOf(track, section);
  const length = Math.min(TAPER_LENGTH, own.front - own.back);
  const ends = [
    { wider: spanOf(track, section - 1), from: own.back, to: own.back + length },
    { wider: spanOf(track, section + 1), from: own.front, to: own.front - length },
  ];
  return ends.flatMap(({ wider, from, to }) =>
    (['left', 'right'] as const)
      .filter((side) => (side === 'left' ? wider.left < own.left : wider.right > own.right))
      .map((side) => [lineBeside(track, from, from, wider[side])[0], ...lineBeside(track, from, to, own[side])]),
  );
}

/** Overlapping polygons in one path fill as their union only if they all wind the same way. */
function clockwise(polygon: Point[]): Point[] {
  const area = polygon.reduce((total, [x, y], at) => {
    const [nextX, nextY] = polygon[(at + 1) % polygon.length];
    return total + x * nextY - nextX * y;
  }, 0);
  return area < 0 ? polygon.reverse() : polygon;
}
