import { sameJson } from '../../engine/json.ts';
import { best } from '../../engine/lists.ts';
import type { MarkTool, TrackDesign } from '../design.ts';
import type { Mark, SpaceRef, TrackFile } from '../file.ts';
import { apart } from '../loop.ts';
import type { Space, Track } from '../track.ts';

const among = (refs: readonly SpaceRef[], ref: SpaceRef): boolean => refs.some((other) => sameJson(other, ref));

export function toolFor({ tools }: TrackDesign, { kind }: Pick<Mark, 'kind'>): MarkTool | undefined {
  return tools.find((tool) => tool.kind === kind);
}

/** Without repeated spaces, and without marks that have none left. */
export function tidied(marks: readonly Mark[]): Mark[] {
  return marks
    .map((mark) => ({ ...mark, spaces: [...new Map(mark.spaces.map((ref) => [ref.join(), ref])).values()] }))
    .filter(({ spaces }) => spaces.length > 0);
}

function without(marks: readonly Mark[], refs: readonly SpaceRef[], applies: (mark: Mark) => boolean): Mark[] {
  return tidied(
    marks.map((mark) => (applies(mark) ? { ...mark, spaces: mark.spaces.filter((ref) => !among(refs, ref)) } : mark)),
  );
}

/** Puts a mark on spaces, or takes it off if the first of them has it already. */
export function toggleMark(
  track: Track,
  tool: MarkTool,
  value: number | undefined,
  spaces: readonly Space[],
): TrackFile {
  const { file } = track;
  const refs = spaces.map((space) => track.extents[space].ref);
  if (tool.shape === 'line') return toggleLine(track, tool, spaces[0]);
  const isSame = (mark: Mark): boolean => mark.kind === tool.kind && mark.value === value;
  const had = file.marks.filter(isSame).flatMap((mark) => mark.spaces);
  if (among(had, refs[0])) {
    if (tool.shape !== 'path') return { ...file, marks: without(file.marks, refs, isSame) };
    return { ...file, marks: file.marks.filter((mark) => !isSame(mark) || !among(mark.spaces, refs[0])) };
  }
  const mark = (all: readonly SpaceRef[]): Mark => ({
    kind: tool.kind,
    ...(value !== undefined && { value }),
    spaces: all,
  });
  if (tool.shape === 'path') return { ...file, marks: [...file.marks, mark(refs)] };
  const others = file.marks.filter((other) => !isSame(other));
  const cleared = without(others, refs, ({ kind }) => kind === tool.kind || kind === tool.replaces);
  return { ...file, marks: tidied([...cleared, mark([...had, ...refs].slice(-(tool.most ?? Infinity)))]) };
}

function toggleLine(track: Track, { kind, most = Infinity }: MarkTool, space: Space): TrackFile {
  const { file, extents, progress, centreline } = track;
  const lines = track.marks.filter((mark) => mark.kind === kind).map(({ spaces }) => spaces);
  const row = track.sections[extents[space].ref[0]].flat().filter((other) => progress[other] === progress[space]);
  const same = lines.find(([first]) => progress[first] === progress[space]);
  const nearest = best(lines, ([first]) => -apart(extents[first].front, extents[space].front, centreline.length));
  const gone = same ?? (lines.length >= most ? nearest : undefined);
  const kept = [...lines.filter((line) => line !== gone), ...(same ? [] : [row])];
  const marks = kept.map((line) => ({ kind, spaces: line.map((each) => extents[each].ref) }));
  return { ...file, marks: [...file.marks.filter((mark) => mark.kind !== kind), ...marks] };
}

/** Adds a space to the path that was begun last. */
export function extendPath({ file, extents }: Track, space: Space): TrackFile {
  const path = file.marks[file.marks.length - 1];
  return { ...file, marks: tidied(file.marks.with(-1, { ...path, spaces: [...path.spaces, extents[space].ref] })) };
}

/** A line or a path goes as a whole. */
export function eraseMarks({ file, extents }: Track, design: TrackDesign, spaces: readonly Space[]): TrackFile {
  const refs = spaces.map((space) => extents[space].ref);
  const isWhole = (mark: Mark): boolean => ['line', 'path'].includes(toolFor(design, mark)?.shape ?? '');
  const kept = file.marks.filter((mark) => !isWhole(mark) || !mark.spaces.some((ref) => among(refs, ref)));
  return { ...file, marks: without(kept, refs, () => true) };
}

/** Carries the marks over to where their spaces have gone. */
export function movedMarks(file: TrackFile, move: (ref: SpaceRef, mark: Mark) => SpaceRef[]): Mark[] {
  const exists = ([section, lane, index]: SpaceRef): boolean => index < (file.sections[section]?.lanes[lane] ?? 0);
  return tidied(
    file.marks.map((mark) => ({ ...mark, spaces: mark.spaces.filter(exists).flatMap((ref) => move(ref, mark)) })),
  );
}
