import { capitalised, counted } from '../../engine/words.ts';
import type { Card, SeatInfo } from '../../server/protocol.ts';

export function clockInWords(clock: Card['clock']): string {
  if (!clock) return 'No clock';
  if ('days' in clock) return `${counted(clock.days, 'day')} a move`;
  return `${clock.seconds % 60 === 0 ? counted(clock.seconds / 60, 'minute') : counted(clock.seconds, 'second')} a move`;
}

/** "0:42" within the hour, then "5 hours", then "3 days". */
export function timeInWords(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  if (seconds < 3600) return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  const hours = Math.round(seconds / 3600);
  return hours < 48 ? counted(hours, 'hour') : counted(Math.round(hours / 24), 'day');
}

export function botInWords(kind: SeatInfo['kind']): string {
  return `${capitalised(kind)} bot`;
}
