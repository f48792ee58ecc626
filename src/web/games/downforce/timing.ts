import { sum } from '../../../engine/lists.ts';
import type { Event } from '../../../games/downforce/types.ts';
import { driveMs } from '../../board/cars.tsx';

const HOLD_MS: Partial<Record<Event['type'], number>> = {
  sale: 1500,
  'green-flag': 700,
  card: 480,
  power: 500,
  wild: 100,
  blocked: 200,
  finish: 600,
  'betting-line': 300,
  result: 900,
};

/** One car sets off while the last is slowing down. */
export function holdMs(events: readonly Event[]): number {
  return sum(
    events.map((event) =>
      event.type === 'move' ? 0.55 * driveMs(event.path.length) + (event.power ? 500 : 0) : (HOLD_MS[event.type] ?? 0),
    ),
  );
}
