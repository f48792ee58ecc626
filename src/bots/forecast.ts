/** What is known of one contender, by name. Every row of a forecast has the same names in the same order. */
export type Features = Readonly<Record<string, number>>;

/**
 * Says which of several contenders (seats, cars, or winning and losing) will come first. Each one's strength is a
 * weighted sum of its features, and its chance is in proportion to e to that power. `npm run fit` finds the weights.
 */
export interface Forecast<State> {
  /** In the order of the features. */
  weights: readonly number[];
  /** Null for a contender that is out of the running. */
  rows(state: State): (Features | null)[];
  /** Once the race is over: the rows that came first, second and so on, for as many places as are to be fitted. */
  outcome(end: State): readonly number[];
}

export function strengthsOf<State>(forecast: Forecast<State>, state: State): number[] {
  const { weights } = forecast;
  return forecast.rows(state).map((row) => {
    if (!row) return -Infinity;
    let strength = 0;
    let at = 0;
    for (const name in row) strength += row[name] * (weights[at++] ?? 0);
    return strength;
  });
}

/** They add up to 1, unless every contender is out of the running. */
export function chancesFrom(strengths: readonly number[]): number[] {
  const highest = Math.max(...strengths);
  if (highest === -Infinity) return strengths.map(() => 0);
  const odds = strengths.map((strength) => Math.exp(strength - highest));
  let total = 0;
  for (const each of odds) total += each;
  return odds.map((each) => each / total);
}

export function chancesOf<State>(forecast: Forecast<State>, state: State): number[] {
  return chancesFrom(strengthsOf(forecast, state));
}
