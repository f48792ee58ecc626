import { type JSX, options } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../track/file.ts';
import { BOARD_TAP } from '../board/tap.ts';

const FADE = { duration: 220, easing: 'ease-out' };
/** A tab that has been hidden paints nothing. */
const LONGEST_HOLD_MS = 100;

/** Holds every render until the next frame has been painted. */
function paintFirst(): void {
  const painted = new Promise<void>((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, LONGEST_HOLD_MS);
  });
  options.debounceRendering = (render) => void painted.then(render);
  void painted.then(() => (options.debounceRendering = undefined));
}

/**
 * Shows at once that a tap has landed: its button dips, or a ring marks its place on the board. What follows from it is
 * drawn a frame later, by when a local table has often answered too, so that one render does for both.
 */
export function PressFeedback(): JSX.Element {
  const ring = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function dip({ target, detail }: MouseEvent): void {
      const button = target instanceof Element && target.closest('button');
      // Keys come faster than frames, and each must meet the screen that the last one left.
      if (!button || detail === 0) return;
      button.animate({ opacity: [0.55, 1] }, FADE);
      paintFirst();
    }
    function mark(event: Event): void {
      const [x, y] = (event as CustomEvent<Point>).detail;
      const transform = `translate(${x}px, ${y}px)`;
      ring.current?.animate({ transform: [transform, transform], opacity: [0.9, 0] }, FADE);
      paintFirst();
    }
    addEventListener('click', dip, true);
    addEventListener(BOARD_TAP, mark);
    return () => {
      removeEventListener('click', dip, true);
      removeEventListener(BOARD_TAP, mark);
    };
  }, []);
  return <div ref={ring} class="tap-ring" />;
}
