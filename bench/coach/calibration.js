import { sum, upTo } from '../../dist/engine/lists.js';

const BANDS = 10;
const percent = (share) => (100 * share).toFixed(1);

/** Estimates beside what happened, in bands centred on 0%, 10% and so on. */
export class Calibration {
  /** For each band, by race: how many estimates, their sum, and how many came true. */
  bands = upTo(BANDS + 1).map(() => new Map());

  add(race, chance, won) {
    const band = this.bands[Math.round(chance * BANDS)];
    const tally = band.get(race) ?? { count: 0, rated: 0, won: 0 };
    band.set(race, { count: tally.count + 1, rated: tally.rated + chance, won: tally.won + Number(won) });
  }

  /** Estimates from one race share its result, so each interval is worked out over races. */
  rows() {
    return this.bands.flatMap((band) => {
      const races = [...band.values()];
      const total = (key) => sum(races.map((race) => race[key]));
      const count = total('count');
      if (count === 0) return [];
      const [rated, won] = [total('rated') / count, total('won') / count];
      const margin = (1.96 * Math.sqrt(sum(races.map((race) => (race.won - won * race.count) ** 2)))) / count;
      return { count, races: races.length, rated, won, margin };
    });
  }

  toString() {
    const rows = this.rows();
    const gap =
      sum(rows.map(({ count, rated, won }) => count * Math.abs(rated - won))) / sum(rows.map(({ count }) => count));
    const lines = rows.map(
      ({ count, races, rated, won, margin }) =>
        `  rated ${percent(rated).padStart(5)}%  won ${percent(won).padStart(5)}% ± ${percent(margin).padEnd(4)}  ${count} estimates in ${races} races`,
    );
    return [...lines, `  mean gap ${percent(gap)} points`].join('\n');
  }
}
