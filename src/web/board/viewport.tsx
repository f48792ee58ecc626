import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { distanceBetween } from '../../track/centreline.ts';
import type { Point } from '../../track/file.ts';
import { IconButton } from '../ui/icon.tsx';
import { type Camera, following, LAID_OUT, moved, type Size, SMALLEST_PLAYABLE, showing } from './camera.ts';
import type { Box } from './paths.ts';
import { BOARD_TAP } from './tap.ts';

/** A pointer that travels further than this many pixels is dragging, and its release is no tap. */
const SLOP = 8;

interface Props {
  board: Box;
  /** What the camera keeps in view when the whole board would be too small. */
  action?: Box;
  ground: string;
  /** Both are given the point on the board and the pixels to a lane. */
  onTap(point: Point, scale: number): void;
  onHover(point: Point | undefined, scale: number): void;
  /** SVG that rarely changes, and SVG on top of it. They are separate so that the scenery is not repainted. */
  backdrop: ComponentChildren;
  children: ComponentChildren;
  /** Elements above both, placed in pixels of the laid-out board from its origin, and then SVG above those. */
  pieces?: ComponentChildren;
  overlay?: ComponentChildren;
}

/** A window on the board that can be dragged, pinched and wheeled. */
export function Viewport(props: Props): JSX.Element {
  const { board, action, ground, onTap, onHover, backdrop, children, pieces, overlay } = props;
  const frame = useRef<HTMLDivElement>(null);
  const world = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, Point>());
  const travelled = useRef(0);
  const [stage, setStage] = useState<Size>();
  const [mode, setMode] = useState<'whole' | 'follow'>();
  const [byHand, setByHand] = useState<Camera>();

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setStage({ width: contentRect.width, height: contentRect.height }),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  const whole = stage && showing(board, stage);
  const follows =
    action !== undefined && (mode ? mode === 'follow' : whole !== undefined && whole.scale < SMALLEST_PLAYABLE);
  const camera = byHand ?? (stage && follows ? following(action, board, stage) : whole);
  // Several pointer events can arrive between two renders.
  const latest = useRef(camera);
  latest.current = camera;

  // A camera that follows takes over again when the action moves on.
  useLayoutEffect(() => {
    if (follows && pointers.current.size === 0) setByHand(undefined);
  }, [action?.x, action?.y, action?.width, action?.height]);

  /** Measured at the time of the event, so that it is right after a rotation and in the middle of a glide. */
  function locate({ clientX, clientY }: MouseEvent): [Point, number] {
    const { left, top, width } = world.current?.getBoundingClientRect() ?? new DOMRect();
    const scale = width / board.width;
    return [[board.x + (clientX - left) / scale, board.y + (clientY - top) / scale], scale];
  }

  function move(zoom: number, [x, y]: Point, drag: [number, number]): void {
    const box = frame.current?.getBoundingClientRect();
    if (!latest.current || !stage || !box) return;
    const about: [number, number] = [x - box.left - box.width / 2, y - box.top - box.height / 2];
    latest.current = moved(latest.current, board, stage, { zoom, about, drag });
    setByHand(latest.current);
  }

  function press(event: PointerEvent): void {
    if (event.button !== 0) return;
    travelled.current = pointers.current.size === 0 ? 0 : Infinity;
    pointers.current.set(event.pointerId, [event.clientX, event.clientY]);
    frame.current?.setPointerCapture(event.pointerId);
  }

  function slide(event: PointerEvent): void {
    const from = pointers.current.get(event.pointerId);
    if (!from) return event.pointerType === 'mouse' ? onHover(...locate(event)) : undefined;
    const to: Point = [event.clientX, event.clientY];
    const other = [...pointers.current].find(([id]) => id !== event.pointerId)?.[1];
    pointers.current.set(event.pointerId, to);
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    travelled.current += Math.hypot(dx, dy);
    if (travelled.current <= SLOP) return;
    if (!other) return move(1, to, [dx, dy]);
    // Pinching about the finger that stayed still keeps the board under both.
    move(distanceBetween(to, other) / Math.max(1, distanceBetween(from, other)), other, [0, 0]);
  }

  function lift(event: PointerEvent): void {
    const wasDown = pointers.current.delete(event.pointerId);
    if (!wasDown || event.type !== 'pointerup' || travelled.current > SLOP) return;
    dispatchEvent(new CustomEvent(BOARD_TAP, { detail: [event.clientX, event.clientY] }));
    onTap(...locate(event));
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault();
    move(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), [event.clientX, event.clientY], [0, 0]);
  }

  function toggle(): void {
    setMode(follows || byHand ? 'whole' : 'follow');
    setByHand(undefined);
  }

  const viewBox = `${board.x} ${board.y} ${board.width} ${board.height}`;
  const isActionLow = action && !follows && action.y + action.height / 2 > board.y + board.height * 0.6;
  return (
    <div class={isActionLow ? 'board action-low' : 'board'} style={{ background: ground }}>
      <div
        ref={frame}
        class="board-window"
        onPointerDown={press}
        onPointerMove={slide}
        onPointerUp={lift}
        onPointerCancel={lift}
        onPointerLeave={() => onHover(undefined, 1)}
        onWheel={wheel}
      >
        {stage && camera && (
          <div
            ref={world}
            class={byHand ? 'board-world' : 'board-world glides'}
            style={placement(board, stage, camera)}
          >
            <svg viewBox={viewBox} aria-hidden="true">
              {backdrop}
            </svg>
            <svg viewBox={viewBox}>{children}</svg>
            <div
              class="board-pieces"
              style={{ left: `${-board.x * LAID_OUT}px`, top: `${-board.y * LAID_OUT}px` }}
              aria-hidden="true"
            >
              {pieces}
            </div>
            {overlay && (
              <svg viewBox={viewBox} class="board-overlay" aria-hidden="true">
                {overlay}
              </svg>
            )}
          </div>
        )}
      </div>
      {(action || byHand) && (
        <IconButton
          icon={follows || byHand ? 'whole' : 'follow'}
          label={follows || byHand ? 'Show the whole track' : 'Follow the car'}
          onClick={toggle}
        />
      )}
    </div>
  );
}

function placement(board: Box, stage: Size, { x, y, scale }: Camera): Record<string, string> {
  const left = stage.width / 2 - (x - board.x) * scale;
  const top = stage.height / 2 - (y - board.y) * scale;
  return {
    width: `${board.width * LAID_OUT}px`,
    height: `${board.height * LAID_OUT}px`,
    transform: `translate(${Math.round(left)}px, ${Math.round(top)}px) scale(${scale / LAID_OUT})`,
  };
}
