/** What is known of one contender, by name. Every row of a forecast has the same names in the same order. */
export type Features = Readonly<Record<string, number>>;

/** A small neural network, as `npm run fit` writes it. */
export interface Weights {
  /** What each feature counts for by itself. */
  readonly direct: Features;
  /** For each hidden unit: what it counts for when above 0, its bias, and then a weight for each feature. */
  readonly hidden: readonly (readonly number[])[];
}

/** The same numbers end to end: the direct weights, and then each hidden unit's. */
export type Network = Float64Array;

export function networkOf({ direct, hidden }: Weights): Network {
  return Float64Array.from([...Object.values(direct), ...hidden.flat()]);
}

/**
 * Says which of several contenders (seats, cars, or winning and losing) will come first. The network gives each a
 * strength from its features, and its chance is in proportion to e to that power.
 */
export interface Forecast<State> {
  network: Network;
  /** Null for a contender that is out of the running. There are none while there is nothing to forecast. */
  rows(state: State): (Features | null)[];
  /** Once the race is over: the rows that came first, second and so on, for as many places as are to be fitted. */
  outcome(end: State, then: State): readonly number[];
}

function dot(network: Network, from: number, features: Float64Array): number {
  let total = 0;
  for (let at = 0; at < features.length; at++) total += network[from + at] * features[at];
  return total;
}

/** The output of the hidden unit whose numbers start here. */
export function unitOutput(network: Network, unit: number, features: Float64Array): number {
  return Math.max(0, network[unit + 1] + dot(network, unit + 2, features));
}

/** A row with no features is a fixed mark, of strength 0, for the others to be measured against. */
export function strengthOf(network: Network, features: Float64Array): number {
  const { length } = features;
  if (length === 0) return 0;
  let strength = dot(network, 0, features);
  for (let unit = length; unit < network.length; unit += length + 2) {
    strength += network[unit] * unitOutput(network, unit, features);
  }
  return strength;
}

/** By their length: the arrays that rows are copied into, as making one costs more than the sums. */
const slates: Float64Array[] = [];

export function strengthOfRow(network: Network, row: Features): number {
  const values = Object.values(row);
  const slate = (slates[values.length] ??= new Float64Array(values.length));
  for (let at = 0; at < values.length; at++) slate[at] = values[at];
  return strengthOf(network, slate);
}

export function strengthsOf<State>(forecast: Forecast<State>, state: State): number[] {
  return forecast.rows(state).map((row) => (row ? strengthOfRow(forecast.network, row) : -Infinity));
}

/** They add up to 1, unless every contender is out of the running. */
export function chancesFrom(strengths: readonly number[]): number[] {
  let highest = -Infinity;
  for (const strength of strengths) highest = Math.max(highest, strength);
  const chances = strengths.slice();
  if (highest === -Infinity) return chances.fill(0);
  let total = 0;
  for (let at = 0; at < chances.length; at++) total += chances[at] = Math.exp(chances[at] - highest);
  for (let at = 0; at < chances.length; at++) chances[at] /= total;
  return chances;
}

export function chancesOf<State>(forecast: Forecast<State>, state: State): number[] {
  return chancesFrom(strengthsOf(forecast, state));
}
