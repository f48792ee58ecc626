import { type Chance, pick } from '../engine/chance.ts';
import { sum, upTo } from '../engine/lists.ts';
import { chancesFrom, type Network, strengthOf, unitOutput, type Weights } from './forecast.ts';

/** One position from a finished race. */
export interface Example {
  /** The features of each contender that was still in the running. */
  readonly rows: readonly Float64Array[];
  /** The rows that came first, second and so on. */
  readonly outcome: readonly number[];
}

export interface Training {
  readonly hiddenUnits: number;
  /** How many times the examples are gone through. */
  readonly passes: number;
  /** How hard the hidden units are pulled towards 0, so that they cannot learn the races by heart. */
  readonly shrinkage: number;
}

const BATCH = 128;
/** The first step's size, which falls evenly to 0. */
const RATE = 0.01;
/** How slowly Adam forgets the slope, and its square. */
const MEMORY = { slope: 0.9, square: 0.999 };

/** Minus the logarithm of the chance given to what happened, and how that changes with each row's strength. */
function judge(network: Network, { rows, outcome }: Example): { loss: number; slopes: number[] } {
  const strengths = rows.map((row) => strengthOf(network, row));
  const slopes = rows.map(() => 0);
  let loss = 0;
  for (const first of outcome) {
    const chances = chancesFrom(strengths);
    loss -= Math.log(Math.max(1e-300, chances[first]));
    chances.forEach((chance, row) => (slopes[row] += chance - Number(row === first)));
    strengths[first] = -Infinity;
  }
  return { loss, slopes };
}

export function meanLoss(network: Network, examples: readonly Example[]): number {
  return sum(examples.map((example) => judge(network, example).loss)) / examples.length;
}

function addSlope(gradient: Network, network: Network, features: Float64Array, slope: number): void {
  const { length } = features;
  if (length === 0) return;
  for (let at = 0; at < length; at++) gradient[at] += slope * features[at];
  for (let unit = length; unit < network.length; unit += length + 2) {
    const output = unitOutput(network, unit, features);
    if (output === 0) continue;
    const inner = slope * network[unit];
    gradient[unit] += slope * output;
    gradient[unit + 1] += inner;
    for (let at = 0; at < length; at++) gradient[unit + 2 + at] += inner * features[at];
  }
}

/** The network that makes the outcomes most likely, by gradient descent with Adam. */
export function fitNetwork(examples: readonly Example[], training: Training, chance: Chance): Network {
  const features = examples[0].rows[0].length;
  const network = Float64Array.from(upTo(features + training.hiddenUnits * (features + 2)), (at) =>
    at < features ? 0 : (chance.below(2001) - 1000) / 5000,
  );
  const [gradient, slope, square] = upTo(3).map(() => new Float64Array(network.length));
  const steps = training.passes * Math.ceil(examples.length / BATCH);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const example = pick(examples, chance);
      judge(network, example).slopes.forEach((each, row) => addSlope(gradient, network, example.rows[row], each));
    }
    const rate = (RATE * (1 - step / steps) * Math.sqrt(1 - MEMORY.square ** step)) / (1 - MEMORY.slope ** step);
    for (let at = 0; at < network.length; at++) {
      const now = gradient[at] / BATCH + (at < features ? 0 : training.shrinkage * network[at]);
      slope[at] += (1 - MEMORY.slope) * (now - slope[at]);
      square[at] += (1 - MEMORY.square) * (now * now - square[at]);
      network[at] -= (rate * slope[at]) / (Math.sqrt(square[at]) + 1e-8);
    }
  }
  return network;
}

/** Rounded, and without the hidden units that the fit found no use for. */
export function weightsOf(network: Network, names: readonly string[]): Weights {
  const numbers = Array.from(network, (weight) => Number(weight.toFixed(3)) || 0);
  const size = names.length + 2;
  const units = upTo((numbers.length - names.length) / size).map((unit) => names.length + unit * size);
  return {
    direct: Object.fromEntries(names.map((name, at) => [name, numbers[at]])),
    hidden: units.map((from) => numbers.slice(from, from + size)).filter(([weight]) => Math.abs(weight) > 0.02),
  };
}
