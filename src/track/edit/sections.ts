import { TrackError } from '../../engine/errors.ts';
import { upTo } from '../../engine/lists.ts';
import type { TrackDesign } from '../design.ts';
import { MAX_LANES, type Section, type SpaceRef, type TrackFile } from '../file.ts';
import { rounded } from '../layout.ts';
import { movedMarks, toolFor } from './marks.ts';

export type Side = -1 | 1;

/** A setting that is off is left out of the file. */
export function changeSection(file: TrackFile, at: number, change: Partial<Section>): TrackFile {
  const { lanes, length, offset, wall, bridge } = { ...file.sections[at], ...change };
  const section = { lanes, length, ...(offset ? { offset } : {}), ...(wall && { wall }), ...(bridge && { bridge }) };
  return { ...file, sections: file.sections.with(at, section) };
}

/** Paint stretches with its lane. A place or a line keeps its distance from the end of the section. */
export function setSpaces(file: TrackFile, design: TrackDesign, at: number, lanes: readonly number[]): TrackFile {
  const marks = movedMarks(file, ([section, lane, index], mark): SpaceRef[] => {
    if (section !== at) return [[section, lane, index]];
    const [before, after] = [file.sections[at].lanes[lane], lanes[lane]];
    const shape = toolFor(design, mark)?.shape ?? 'area';
    const covering = upTo(after).filter((next) => Math.floor(((next + 0.5) * before) / after) === index);
    const stretches = shape === 'area' || (shape === 'path' && covering.length > 0);
    const fallback =
      shape === 'path' ? Math.floor(((index + 0.5) * after) / before) : Math.max(0, after - before + index);
    return (stretches ? covering : [fallback]).map((next) => [section, lane, next]);
  });
  return { ...changeSection(file, at, { lanes }), marks };
}

/** The new lane is like the one beside it, paint included. The other lanes stay where they are. */
export function addLane(file: TrackFile, design: TrackDesign, at: number, side: Side): TrackFile {
  const { lanes, offset = 0, wall } = file.sections[at];
  if (lanes.length === MAX_LANES) throw new TrackError(`A road has at most ${MAX_LANES} lanes.`);
  const [edge, shift, added] = side < 0 ? [0, 1, 0] : [lanes.length - 1, 0, lanes.length];
  const marks = movedMarks(file, ([section, lane, index], mark): SpaceRef[] => {
    if (section !== at) return [[section, lane, index]];
    const tool = toolFor(design, mark);
    const [kept, copy]: SpaceRef[] = [
      [at, lane + shift, index],
      [at, added, index],
    ];
    if (lane !== edge || tool?.shape === 'places' || tool?.shape === 'path') return [kept];
    return tool?.isSided ? [mark.value === side ? copy : kept] : [kept, copy];
  });
  const change = {
    lanes: lanes.toSpliced(added, 0, lanes[edge]),
    offset: offset + side / 2,
    wall: wall && { ...wall, after: wall.after + shift },
  };
  return { ...changeSection(file, at, change), marks };
}

export function removeLane(file: TrackFile, at: number, side: Side): TrackFile {
  const { lanes, offset = 0, wall } = file.sections[at];
  if (lanes.length === 1) throw new TrackError('A road needs a lane.');
  const [gone, shift] = side < 0 ? [0, 1] : [lanes.length - 1, 0];
  const marks = movedMarks(file, ([section, lane, index]): SpaceRef[] => {
    if (section !== at) return [[section, lane, index]];
    return lane === gone ? [] : [[at, lane - shift, index]];
  });
  const after = (wall?.after ?? -1) - shift;
  const keepsWall = wall && after >= 0 && after < lanes.length - 2;
  const change = {
    lanes: lanes.toSpliced(gone, 1),
    offset: offset - side / 2,
    wall: keepsWall ? { ...wall, after } : undefined,
  };
  return { ...changeSection(file, at, change), marks };
}

/** Makes two sections of one, with the given space first in the second. */
export function cutBefore(file: TrackFile, [at, cutLane, cutIndex]: SpaceRef): TrackFile {
  const whole = file.sections[at];
  if (cutIndex === 0) throw new TrackError('A section begins here already.');
  if (Math.min(...whole.lanes) < 2) throw new TrackError('To be cut, a section needs two spaces in every lane.');
  const share = cutIndex / whole.lanes[cutLane];
  const first = whole.lanes.map((count) => Math.max(1, Math.min(count - 1, Math.round(count * share))));
  const halves = [
    { ...whole, lanes: first, length: rounded(whole.length * share) },
    {
      ...whole,
      lanes: whole.lanes.map((count, lane) => count - first[lane]),
      length: rounded(whole.length * (1 - share)),
    },
  ];
  const marks = movedMarks(file, ([section, lane, index]): SpaceRef[] => {
    if (section === at && index >= first[lane]) return [[at + 1, lane, index - first[lane]]];
    return [[section > at ? section + 1 : section, lane, index]];
  });
  return { ...file, sections: file.sections.toSpliced(at, 1, ...halves), marks };
}

export function joinNext(file: TrackFile, at: number): TrackFile {
  const [first, second] = [file.sections[at], file.sections[at + 1]];
  if (!second) throw new TrackError('The start line lies between these two sections.');
  if (file.sections.length === 2) throw new TrackError('A track needs two sections.');
  if (first.lanes.length !== second.lanes.length)
    throw new TrackError('Give both sections the same number of lanes first.');
  const whole = {
    ...first,
    lanes: first.lanes.map((count, lane) => count + second.lanes[lane]),
    length: rounded(first.length + second.length),
  };
  const marks = movedMarks(file, ([section, lane, index]): SpaceRef[] => [
    [section > at ? section - 1 : section, lane, section === at + 1 ? first.lanes[lane] + index : index],
  ]);
  return { ...file, sections: file.sections.toSpliced(at, 2, whole), marks };
}
