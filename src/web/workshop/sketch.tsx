import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import type { Point } from '../../track/file.ts';
import { lapOf } from '../../track/import/lap.ts';
import type { Outline } from '../../track/import/outline.ts';
import { smoothedLoop } from '../../track/loop.ts';
import { pathThrough } from '../board/paths.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/page.tsx';

/** Enough to take the tremble out of a hand, which would otherwise count as chicanes. */
const STEADYING = 40;
/** For those who cannot draw with a pointer. */
const PLAIN_LOOP: readonly Point[] = [
  [0, 0],
  [8, 0],
  [8, 4],
  [0, 4],
  [0, 0],
];

export function Sketch({
  onDrawn,
  onClose,
}: {
  onDrawn: (outline: Outline) => void;
  onClose: () => void;
}): JSX.Element {
  const stroke = useRef<Point[]>([]);
  const [shown, show] = useState<readonly Point[]>([]);
  const [problem, setProblem] = useState<string>();

  function draw(event: TargetedPointerEvent<SVGSVGElement>): void {
    const pad = event.currentTarget;
    if (event.type === 'pointerdown') {
      pad.setPointerCapture(event.pointerId);
      stroke.current = [];
    } else if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, top } = pad.getBoundingClientRect();
    stroke.current = [...stroke.current, [event.clientX - left, event.clientY - top]];
    show(stroke.current);
  }

  function finish(points: readonly Point[]): void {
    try {
      onDrawn({ lap: smoothedLoop(lapOf([points]), STEADYING), name: 'My circuit', startsAtLine: true });
      onClose();
    } catch (error) {
      setProblem(`${messageOf(error)} Try again.`);
    }
  }

  return (
    <Dialog title="Draw a loop" wide onClose={onClose}>
      <p>Draw the lap in one stroke, in the direction of the race, and end where you began.</p>
      <svg
        class="sketch"
        role="img"
        aria-label="Drawing pad"
        onPointerDown={draw}
        onPointerMove={draw}
        onPointerUp={() => finish(stroke.current)}
      >
        {shown.length > 0 && (
          <>
            <path d={pathThrough(shown)} />
            <circle cx={shown[0][0]} cy={shown[0][1]} r="14" />
          </>
        )}
      </svg>
      <Problem>{problem}</Problem>
      <div class="actions">
        <button type="button" class="button" onClick={() => finish(PLAIN_LOOP)}>
          Start from a plain loop instead
        </button>
      </div>
    </Dialog>
  );
}
