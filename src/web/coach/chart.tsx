import type { JSX } from 'preact';
import type { Point } from '../../coach/chances.ts';
import type { Mistake } from '../../coach/review.ts';
import type { Seat } from '../../engine/game.ts';
import { LIVERIES } from '../ui/livery.tsx';
import { onLine, percent } from './figures.ts';

interface Props {
  points: readonly Point[];
  /** The seats that get a line. */
  seats: readonly Seat[];
  /** The one that stands out, and whose mistakes are marked. */
  seat: Seat;
  name: string;
  mistakes: readonly Mistake[];
  at: number;
  onSeek(step: number): void;
}

/** Each seat's chance of winning through the race. Dragging along it moves the replay, as the slider does. */
export function Chart({ points, seats, seat, name, mistakes, at, onSeek }: Props): JSX.Element {
  const last = points[points.length - 1].step;
  const x = (step: number): number => (100 * step) / last;
  const y = (chance: number): number => 100 - 100 * chance;
  const line = (each: Seat): string =>
    `M${points.map(({ step, chances }) => `${x(step).toFixed(2)} ${y(chances[each]).toFixed(1)}`).join('L')}`;
  const place = (step: number): { left: string; top: string } => ({
    left: `${x(step)}%`,
    top: `${y(onLine(points, seat, step))}%`,
  });
  const own = points.slice(0, -1).map(({ chances }) => chances[seat]);

  function seek(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (event.type === 'pointerdown') event.currentTarget.setPointerCapture(event.pointerId);
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    onSeek(Math.round(((event.clientX - left) / width) * last));
  }

  return (
    <div
      class="chances"
      role="img"
      aria-label={`Chances through the race. ${name}: from ${percent(own[0])} at the start, between ${percent(Math.min(...own))} and ${percent(Math.max(...own))}.`}
      style={{ '--seat': LIVERIES[seat].paint }}
      onPointerDown={seek}
      onPointerMove={seek}
    >
      {[1, 0.5, 0].map((chance) => (
        <span key={chance} class="chances-rule" style={{ top: `${y(chance)}%` }}>
          <small>{`${chance * 100}%`}</small>
        </span>
      ))}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="chances-area" d={`${line(seat)}V100H0Z`} />
        {seats.map((each) => each !== seat && <path key={each} d={line(each)} stroke={LIVERIES[each].paint} />)}
        <path class="chances-own" d={line(seat)} />
        <path class="chances-now" d={`M${x(at)} 0V100`} />
      </svg>
      {mistakes.map(({ step }, rank) => (
        <span key={step} class="coach-rank" style={{ ...place(step), zIndex: mistakes.length - rank }}>
          {rank + 1}
        </span>
      ))}
    </div>
  );
}
