import { errorFunction } from 'simple-statistics';
import { sum } from '../engine/lists.ts';
import type { Counts } from './tally.ts';

export type Interval = [low: number, high: number];

export interface WinRate {
  wins: number;
  /** How many had the chance to win. */
  entrants: number;
  /** From 0 to 1. */
  winRate: number;
  /** The 95% Wilson interval. */
  interval: Interval;
}

export interface Spread {
  /** The races that had a value. */
  races: number;
  mean: number;
  /** 95%, for the mean. */
  interval: Interval;
  deviation: number;
  least: number;
  median: number;
  most: number;
  histogram: [value: number, races: number][];
}

const Z_95 = 1.959964;
/** The chance of calling any difference real when there is none. */
const FALSE_ALARMS = 0.05;

export function winRate(wins: number, entrants: number): WinRate {
  const rate = wins / entrants;
  const pull = Z_95 ** 2 / entrants;
  const centre = (rate + pull / 2) / (1 + pull);
  const spread = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  const interval: Interval = [wins === 0 ? 0 : centre - spread, wins === entrants ? 1 : centre + spread];
  return { wins, entrants, winRate: rate, interval };
}

export function spreadOf(counts: Counts<number>): Spread {
  const histogram = [...counts].sort(([a], [b]) => a - b);
  const races = sum(histogram.map(([, times]) => times));
  const mean = sum(histogram.map(([value, times]) => value * times)) / races;
  const squares = sum(histogram.map(([value, times]) => (value - mean) ** 2 * times));
  const deviation = Math.sqrt(squares / Math.max(1, races - 1));
  const error = (Z_95 * deviation) / Math.sqrt(races);
  const ranked = (rank: number): number => {
    let passed = 0;
    return histogram.find(([, times]) => (passed += times) > rank)?.[0] ?? 0;
  };
  return {
    races,
    mean,
    interval: [Math.max(0, mean - error), mean + error],
    deviation,
    least: ranked(0),
    median: (ranked(Math.floor((races - 1) / 2)) + ranked(Math.floor(races / 2))) / 2,
    most: ranked(races - 1),
    histogram,
  };
}

/** The chance of a gap at least this wide, either way, if luck is all that there is to it. */
function chanceOf(gap: number, error: number): number {
  return gap === 0 ? 1 : Math.min(1, 1 - errorFunction(Math.abs(gap) / error / Math.SQRT2));
}

export function chanceOfMeans(a: Spread, b: Spread): number {
  return chanceOf(b.mean - a.mean, Math.sqrt(a.deviation ** 2 / a.races + b.deviation ** 2 / b.races));
}

/** With Yates's correction, which keeps rare wins from raising false alarms. */
export function chanceOfRates(a: WinRate, b: WinRate): number {
  const pooled = (a.wins + b.wins) / (a.entrants + b.entrants);
  const scarcity = 1 / a.entrants + 1 / b.entrants;
  const gap = Math.max(0, Math.abs(b.winRate - a.winRate) - scarcity / 2);
  return chanceOf(gap, Math.sqrt(pooled * (1 - pooled) * scarcity));
}

/** Which of many comparisons are beyond luck, by Holm's method: look at enough figures and one will always stand out. */
export function beyondLuck(chances: readonly number[]): boolean[] {
  const ordered = chances.toSorted((a, b) => a - b);
  const firstLucky = ordered.find((chance, rank) => chance > FALSE_ALARMS / (chances.length - rank)) ?? Infinity;
  return chances.map((chance) => chance < firstLucky);
}
