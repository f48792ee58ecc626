import { counted } from '../engine/words.ts';
import type { Report } from './report.ts';

export function percent(rate: number): string {
  return `${(rate * 100).toFixed(1)}%`;
}

/** With enough decimals to tell small figures apart. */
export function amount(value: number): string {
  return value.toFixed(Math.abs(value) < 10 ? 2 : 1);
}

/** "1000 races, 4 players (pro), seed 1". */
export function conditionsOf({ races, players, bots, seed }: Report): string {
  const levels = bots.map(({ level }) => level);
  const field = new Set(levels).size === 1 ? levels[0] : levels.join(', ');
  return `${counted(races, 'race')}, ${counted(players, 'player')} (${field}), seed ${seed}`;
}

export const SIDES = ['A', 'B'] as const;
