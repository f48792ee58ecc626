import { sum } from '../../engine/lists.ts';
import type { TrackDesign } from '../design.ts';
import type { Section, SpaceRef, TrackFile } from '../file.ts';
import { lengthOf, wrap } from '../loop.ts';
import { movedMarks, toolFor } from './marks.ts';
import { cutBefore } from './sections.ts';
import { lineFrom } from './shape.ts';

/** Puts the start line along the back edge of a space, and the grid behind it. */
export function startAt(given: TrackFile, design: TrackDesign, ref: SpaceRef): TrackFile {
  const [file, first] = ref[2] === 0 ? [given, ref[0]] : [cutBefore(given, ref), ref[0] + 1];
  const lengths = file.sections.map(({ length }) => length);
  const along = (lengthOf(file.centreline) * sum(lengths.slice(0, first))) / sum(lengths);
  return withNewGrid(design, {
    ...file,
    centreline: first === 0 ? file.centreline : lineFrom(file.centreline, along),
    sections: [...file.sections.slice(first), ...file.sections.slice(0, first)],
    marks: movedMarks(file, ([section, lane, index]) => [[wrap(section - first, lengths.length), lane, index]]),
  });
}

/** The same board, raced the other way. */
export function reversed(file: TrackFile, design: TrackDesign): TrackFile {
  const sections = file.sections.toReversed().map(mirrored);
  const moved = movedMarks(file, ([section, lane, index], mark): SpaceRef[] => {
    const { lanes } = file.sections[section];
    const ref: SpaceRef = [sections.length - 1 - section, lanes.length - 1 - lane, lanes[lane] - 1 - index];
    if (toolFor(design, mark)?.shape !== 'line') return [ref];
    // A line runs along its spaces' front edge, which is now their back.
    if (ref[2] > 0) return [[ref[0], ref[1], ref[2] - 1]];
    const before = wrap(ref[0] - 1, sections.length);
    return sections[before].lanes.map((count, other) => [before, other, count - 1]);
  });
  const marks = moved.map((mark) => {
    const tool = toolFor(design, mark);
    if (tool?.shape === 'path') return { ...mark, spaces: mark.spaces.toReversed() };
    return tool?.isSided && mark.value ? { ...mark, value: -mark.value } : mark;
  });
  const [line, ...rest] = file.centreline;
  return withNewGrid(design, { ...file, centreline: [line, ...rest.reverse()], sections, marks });
}

function mirrored({ lanes, offset, wall, ...rest }: Section): Section {
  return {
    lanes: lanes.toReversed(),
    ...rest,
    ...(offset ? { offset: -offset } : {}),
    ...(wall && { wall: { after: lanes.length - 2 - wall.after, bow: [wall.bow[1], wall.bow[0]] } }),
  };
}

function withNewGrid(design: TrackDesign, file: TrackFile): TrackFile {
  const grid = design.grid?.(file);
  return grid ? { ...file, marks: [grid, ...file.marks.filter(({ kind }) => kind !== grid.kind)] } : file;
}
