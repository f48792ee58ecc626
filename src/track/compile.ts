import { TrackError } from '../engine/errors.ts';
import { sum, upTo } from '../engine/lists.ts';
import { Centreline } from './centreline.ts';
import { findCrossings } from './crossings.ts';
import { describeSpace, MAX_SPACES, type Section, type TrackFile } from './file.ts';
import { refuse, type Report } from './problem.ts';
import type { CompiledMark, Extent, Space, Track } from './track.ts';

export type Layout = Pick<Track, 'file' | 'extents' | 'sections'>;

/** Works out the graph from the spaces' intervals. A track file holds no links of its own. */
export function compileTrack(file: TrackFile, report: Report = refuse): Track {
  const size = sum(file.sections.map((section) => sum(section.lanes)));
  if (size > MAX_SPACES) throw new TrackError(`The track has ${size} spaces, and the limit is ${MAX_SPACES}.`);
  const centreline = new Centreline(file.centreline);
  if (centreline.length < 1) throw new TrackError('The centreline has no length.');
  const layout = placeSpaces(file, centreline.length);
  const links = upTo(size).map((space) => linksFrom(layout, space));
  const onward = links.map(({ ahead, diagonal }) => [...ahead, ...diagonal]);
  onward.forEach((steps, space) => {
    if (steps.length === 0) report(`Dead end at ${describeSpace(layout.extents[space].ref)}.`, [space]);
  });
  const behind = links.map((): Space[] => []);
  links.forEach(({ ahead }, space) => ahead.forEach((next) => behind[next].push(space)));
  const progress = rankFrontEdges(layout);
  return {
    ...layout,
    size,
    centreline,
    ahead: links.map((link) => link.ahead),
    diagonal: links.map((link) => link.diagonal),
    onward,
    behind,
    sideways: links.map((link) => link.sideways),
    crossing: findCrossings({ ...layout, centreline }),
    progress,
    lapProgress: Math.max(...progress),
    stepsToLine: countStepsToLine(onward, progress),
    marks: placeMarks(layout, report),
  };
}

function placeMarks({ file, sections }: Layout, report: Report): CompiledMark[] {
  return file.marks.flatMap((mark) => {
    const spaces = mark.spaces.map(([section, lane, index]) => sections[section]?.[lane]?.[index] ?? -1);
    if (!spaces.includes(-1)) return [{ ...mark, spaces }];
    report(`The track has no ${describeSpace(mark.spaces[spaces.indexOf(-1)])}.`);
    return [];
  });
}

function placeSpaces(file: TrackFile, lapLength: number): Layout {
  const scale = lapLength / sum(file.sections.map((section) => section.length));
  const extents: Extent[] = [];
  let start = 0;
  const sections = file.sections.map(({ lanes, length, offset = 0, wall }, section) => {
    if (wall && wall.after >= lanes.length - 1) {
      throw new TrackError(`The wall in section ${section + 1} has no lane on its right.`);
    }
    const spaces = lanes.map((count, lane) =>
      upTo(count).map((index) => {
        const back = (start + (length * index) / count) * scale;
        const front = (start + (length * (index + 1)) / count) * scale;
        return extents.push({ ref: [section, lane, index], back, front, left: offset - lanes.length / 2 + lane }) - 1;
      }),
    );
    start += length;
    return spaces;
  });
  return { file, extents, sections };
}

function linksFrom(
  { file, extents, sections }: Layout,
  space: Space,
): Record<'ahead' | 'diagonal' | 'sideways', Space[]> {
  const { ref, left } = extents[space];
  const [section, lane, index] = ref;
  const count = sections[section][lane].length;
  const { wall } = file.sections[section];
  const touching = sections[section].filter(
    (_, other) => Math.abs(other - lane) === 1 && Math.min(other, lane) !== wall?.after,
  );
  const sideways = touching.filter((spaces) => spaces.length === count).map((spaces) => spaces[index]);
  if (index + 1 < count) {
    // Whole-number arithmetic finds the space that covers the point just past the front edge without rounding.
    const diagonal = touching.map((spaces) => spaces[Math.floor(((index + 1) * spaces.length) / count)]);
    return { ahead: [space + 1], diagonal, sideways };
  }
  const next = sections[(section + 1) % sections.length].map((spaces) => spaces[0]);
  const shift = (other: Space): number => Math.abs(extents[other].left - left);
  return {
    ahead: next.filter((other) => shift(other) < 1),
    diagonal: next.filter((other) => shift(other) === 1),
    sideways,
  };
}

function rankFrontEdges({ file, extents }: Layout): Int32Array {
  const fronts = extents.map(({ ref: [section, lane, index] }) => {
    const count = file.sections[section].lanes[lane];
    const left = ((count - index - 1) / count) * branchShare(file.sections[section], lane);
    return Math.round((section + 1 - left) * 1e8);
  });
  const ranks = new Map([...new Set(fronts)].sort((a, b) => a - b).map((front, rank) => [front, rank + 1]));
  return Int32Array.from(fronts, (front) => ranks.get(front) ?? 0);
}

/** The length of a lane's branch as a share of the longer branch, so that a short cut counts as further on. */
function branchShare({ lanes, wall }: Section, lane: number): number {
  if (!wall) return 1;
  const left = Math.min(...lanes.slice(0, wall.after + 1));
  const right = Math.min(...lanes.slice(wall.after + 1));
  return (lane <= wall.after ? left : right) / Math.max(left, right);
}

function countStepsToLine(onward: readonly Space[][], progress: Int32Array): Int32Array {
  const steps = new Int32Array(onward.length);
  for (const space of upTo(onward.length).sort((a, b) => progress[b] - progress[a])) {
    steps[space] = 1 + Math.min(...onward[space].map((next) => (progress[next] < progress[space] ? 0 : steps[next])));
  }
  return steps;
}
