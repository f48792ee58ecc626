import type { Point } from '../../coach/chances.ts';
import type { Seat } from '../../engine/game.ts';

/** An estimate never claims certainty, and keeps a decimal where a whole point would hide the difference. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.001) return '<0.1%';
  if (chance > 0.999) return '>99.9%';
  return `${(chance * 100).toFixed(chance < 0.0995 || chance > 0.99 ? 1 : 0)}%`;
}

/** A change of chance in percentage points, with its sign. */
export function points(change: number): string {
  const size = Math.abs(change * 100);
  if (size < 0.05) return '0';
  return `${change < 0 ? '−' : '+'}${size.toFixed(size < 9.95 ? 1 : 0)}`;
}

/** The height of a seat's line at a step, which may fall between two of its points. */
export function onLine(plotted: readonly Point[], seat: Seat, at: number): number {
  const next = plotted.findIndex(({ step }) => step > at);
  if (next < 0) return plotted[plotted.length - 1].chances[seat];
  const [from, to] = [plotted[next - 1], plotted[next]];
  return from.chances[seat] + ((to.chances[seat] - from.chances[seat]) * (at - from.step)) / (to.step - from.step);
}
