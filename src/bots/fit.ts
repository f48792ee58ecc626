import { upTo } from '../engine/lists.ts';
import { chancesFrom } from './forecast.ts';

/** One position from a finished race. */
export interface Example {
  /** The features of each contender that was still in the running. */
  readonly rows: readonly (readonly number[])[];
  /** The rows that came first, second and so on. */
  readonly outcome: readonly number[];
}

/** Pulls each weight towards 0, as if by this many examples, so that a rare feature cannot run away. */
const SHRINKAGE = 2;
const MOST_STEPS = 25;

interface Slope {
  /** Minus the logarithm of the chance given to what happened. */
  loss: number;
  readonly gradient: number[];
  /** The lower triangle only. */
  readonly curvature: number[][];
}

function dot(a: readonly number[], b: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += a[at] * b[at];
  return total;
}

function addPlace(slope: Slope, rows: Example['rows'], first: readonly number[], weights: readonly number[]): void {
  const chances = chancesFrom(rows.map((row) => dot(row, weights)));
  const mean = weights.map((_, at) => rows.reduce((total, row, each) => total + chances[each] * row[at], 0));
  slope.loss -= Math.log(Math.max(1e-300, chances[rows.indexOf(first)]));
  mean.forEach((value, at) => (slope.gradient[at] += value - first[at]));
  rows.forEach((row, each) => {
    for (let i = 0; i < mean.length; i++) {
      const scaled = chances[each] * (row[i] - mean[i]);
      const line = slope.curvature[i];
      for (let j = 0; j <= i; j++) line[j] += scaled * (row[j] - mean[j]);
    }
  });
}

function slopeAt(examples: readonly Example[], weights: readonly number[]): Slope {
  const slope = {
    loss: (SHRINKAGE * dot(weights, weights)) / 2,
    gradient: weights.map((weight) => SHRINKAGE * weight),
    curvature: weights.map((_, i) => upTo(i + 1).map((j) => (i === j ? SHRINKAGE : 0))),
  };
  for (const { rows, outcome } of examples) {
    let left = rows;
    for (const place of outcome) {
      addPlace(slope, left, rows[place], weights);
      left = left.filter((row) => row !== rows[place]);
    }
  }
  return slope;
}

/** Solves curvature × step = gradient by elimination. The curvature is positive definite, so no pivot is 0. */
function newtonStep({ curvature, gradient }: Slope): number[] {
  const size = gradient.length;
  const lines = gradient.map((value, i) => [
    ...upTo(size).map((j) => curvature[Math.max(i, j)][Math.min(i, j)]),
    value,
  ]);
  lines.forEach((pivot, i) => {
    for (const line of lines) {
      const factor = line === pivot ? 0 : line[i] / pivot[i];
      for (let j = i; j <= size; j++) line[j] -= factor * pivot[j];
    }
  });
  return lines.map((line, i) => line[size] / line[i]);
}

/** The weights that make the outcomes most likely, by Newton's method, and the loss for each example that is left. */
export function fitWeights(examples: readonly Example[]): { weights: number[]; loss: number } {
  let weights = examples[0].rows[0].map(() => 0);
  let slope = slopeAt(examples, weights);
  for (let steps = 0, stride = 1; steps < MOST_STEPS; steps++) {
    const step = newtonStep(slope);
    if (dot(step, slope.gradient) < 1e-6 * examples.length) break;
    const tried = weights.map((weight, at) => weight - stride * step[at]);
    const there = slopeAt(examples, tried);
    if (there.loss < slope.loss) [weights, slope, stride] = [tried, there, 1];
    else stride /= 2;
  }
  return { weights, loss: slope.loss / examples.length };
}
