import type { JSX, TargetedPointerEvent } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { best, upTo } from '../../engine/lists.ts';
import { distanceBetween } from '../../track/centreline.ts';
import { type Pull, pull, pulledLine } from '../../track/edit/shape.ts';
import { describeSpace, type Point } from '../../track/file.ts';
import { contains, outlineOf, pointIn } from '../../track/shapes.ts';
import type { Space, Track } from '../../track/track.ts';
import '../board/board.css';
import { Lettering } from '../board/lettering.tsx';
import { lineBeside, pathThrough, placedAt, spacesPath } from '../board/paths.ts';
import { spanOf } from '../board/road.tsx';
import { Viewport } from '../board/viewport.tsx';
import { backdropOf, boxOf } from './backdrop.tsx';
import { spaceForKey } from './steering.ts';
import type { Bench } from './use-bench.ts';

export type Mode = 'shape' | 'road' | 'marks';

interface Props {
  bench: Bench;
  mode: Mode;
  /** How much road a drag takes with it. */
  reach: number;
  /** The spaces that choosing this one would act on. */
  affected(space: Space): readonly Space[];
  onChoose(space: Space): void;
}

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const NUDGE = 0.5;
const HANDLE_GAP = 4;
/** In pixels. */
const FINGER = 22;

/** The board, with the handles, the chosen space and the problems on top of it. */
export function Stage({ bench, mode, reach, affected, onChoose }: Props): JSX.Element {
  const { track, file, design, cursor, problems } = bench;
  const { ground, drawing } = useMemo(() => backdropOf(track), [track]);
  const box = useMemo(() => boxOf(track, 4), [track]);
  const centres = useMemo(() => upTo(track.size).map((space) => pointIn(track, space, 0.5, 0.5)), [track]);
  const [hovered, setHovered] = useState<Space>();
  const [drag, setDrag] = useState<Pull>();
  const held = useRef<{ from: Point; space: Space } | undefined>(undefined);
  const nearest = (point: Point): Space => best(upTo(track.size), (space) => -distanceBetween(centres[space], point));
  const pullAt = (space: Space, by: Point): Pull => ({
    along: (track.extents[space].back + track.extents[space].front) / 2,
    by,
    reach,
  });

  function spaceNear(point: Point, scale: number): Space | undefined {
    const near = upTo(track.size).filter((space) => distanceBetween(centres[space], point) < 2.5);
    const under = near.filter((space) => contains(outlineOf(track, space), point));
    // Where two roads cross, the one already being worked on wins.
    if (under.length > 0) return best(under, (space) => -Math.abs(space - cursor));
    return distanceBetween(centres[nearest(point)], point) < 0.5 + FINGER / scale ? nearest(point) : undefined;
  }

  function hold(event: TargetedPointerEvent<SVGGElement>): void {
    if (!event.isPrimary || (event.type === 'pointerdown' ? event.button !== 0 : !held.current)) return;
    event.stopPropagation();
    const { left, top, width } = event.currentTarget.ownerSVGElement?.getBoundingClientRect() ?? new DOMRect();
    const point: Point = [
      box.x + ((event.clientX - left) * box.width) / width,
      box.y + ((event.clientY - top) * box.width) / width,
    ];
    if (event.type === 'pointerdown') {
      event.currentTarget.setPointerCapture(event.pointerId);
      held.current = { from: point, space: nearest(point) };
      return bench.select(held.current.space);
    }
    if (!held.current) return;
    const { from, space } = held.current;
    const now = pullAt(space, [point[0] - from[0], point[1] - from[1]]);
    if (event.type === 'pointermove') return setDrag(now);
    held.current = undefined;
    setDrag(undefined);
    if (event.type === 'pointerup' && Math.hypot(...now.by) > 0.15) bench.edit(() => pull(file, design, now));
  }

  function steer(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.altKey || event.metaKey || event.ctrlKey) return;
    const arrow = ARROWS[event.key];
    const next = spaceForKey(track, cursor, event.key);
    if (arrow && event.shiftKey)
      bench.edit(() => pull(file, design, pullAt(cursor, [arrow[0] * NUDGE, arrow[1] * NUDGE])));
    else if (next !== undefined) bench.select(next);
    else if (event.key === 'Enter' || event.key === ' ') onChoose(cursor);
    else return;
    event.preventDefault();
  }

  const section = track.extents[cursor].ref[0];
  const faulty = [...new Set(problems.flatMap(({ spaces }) => spaces))];
  const marks = track.marks
    .filter(({ spaces }) => spaces.includes(cursor))
    .map(({ kind, value }) => `, ${design.tools.find((tool) => tool.kind === kind)?.label ?? kind} ${value ?? ''}`);
  return (
    <div
      class="editor-stage"
      role="application"
      aria-label="The board"
      aria-describedby="editor-keys"
      tabIndex={0}
      onKeyDown={steer}
    >
      <Viewport
        board={box}
        ground={ground}
        backdrop={drawing}
        onTap={(point, scale) => {
          const space = spaceNear(point, scale);
          if (space !== undefined) onChoose(space);
        }}
        onHover={(point, scale) => setHovered(point && mode !== 'shape' ? spaceNear(point, scale) : undefined)}
      >
        <g aria-hidden="true" pointer-events="none">
          <path class="editor-way" d="M.5-.5L1.1 0L.5.5" transform={placedAt(track.centreline.poseAt(0))} />
          {mode === 'road' && <SectionEdges track={track} />}
          {mode === 'road' && <path class="editor-section" d={spacesPath(track, track.sections[section].flat())} />}
          <path
            class="editor-crossing"
            d={spacesPath(
              track,
              upTo(track.size).filter((space) => track.crossing[space].length > 0),
            )}
          />
          <path class="editor-fault" d={spacesPath(track, faulty)} />
          {hovered !== undefined && hovered < track.size && (
            <path class="editor-hover" d={spacesPath(track, affected(hovered))} />
          )}
          <path class="editor-cursor" d={spacesPath(track, [cursor])} />
          {problems.map(
            ({ spaces: [space] }, at) =>
              space !== undefined && (
                <g key={at} transform={`translate(${centres[space].join(' ')})`}>
                  <circle r="0.5" fill="#c22830" stroke="#fff" stroke-width="0.08" />
                  <Lettering size={0.75} fill="#fff">
                    {at + 1}
                  </Lettering>
                </g>
              ),
          )}
          {drag && <path class="editor-pulled" d={`${pathThrough(pulledLine(file, drag))}Z`} />}
        </g>
        {mode === 'shape' && (
          <g class="editor-handles" onPointerDown={hold} onPointerMove={hold} onPointerUp={hold} onPointerCancel={hold}>
            <path d={`${pathThrough(file.centreline)}Z`} />
            {!drag && <Handles track={track} />}
          </g>
        )}
      </Viewport>
      <p class="unseen" aria-live="polite">
        {describeSpace(track.extents[cursor].ref)}
        {marks}
      </p>
    </div>
  );
}

function Handles({ track: { centreline } }: { track: Track }): JSX.Element {
  const count = Math.round(centreline.length / HANDLE_GAP);
  return (
    <>
      {upTo(count).map((at) => (
        <circle key={at} r="0.3" transform={placedAt(centreline.poseAt(((at + 0.5) * centreline.length) / count))} />
      ))}
    </>
  );
}

function SectionEdges({ track }: { track: Track }): JSX.Element {
  return (
    <>
      {track.sections.map((_, section) => {
        const { back, front, left, right } = spanOf(track, section);
        const edge = [left - 0.4, right + 0.4].map((across) => lineBeside(track, back, back, across)[0]);
        const { x, y } = track.centreline.poseAt((back + front) / 2, left - 0.7);
        return (
          <g key={section}>
            <path class="editor-edge" d={pathThrough(edge)} />
            <circle cx={x} cy={y} r="0.42" fill="#11141a" />
            <Lettering x={x} y={y} size={0.6} fill="#fff">
              {section + 1}
            </Lettering>
          </g>
        );
      })}
    </>
  );
}
