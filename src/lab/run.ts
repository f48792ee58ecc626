import { type Comparison, compare } from './comparison.ts';
import type { Batch, Experiment } from './experiment.ts';
import type { Side } from './plan.ts';
import { type Report, reportOn } from './report.ts';
import { winRate } from './statistics.ts';
import { addTally, emptyTally, type Tally } from './tally.ts';

/** Threads that each run `runBatch`. */
export interface Workers {
  readonly count: number;
  run(batch: Batch): Promise<Tally[]>;
}

export interface Findings {
  /** One for each side. */
  readonly reports: readonly Report[];
  readonly experiments: readonly Experiment[];
  readonly comparison?: Comparison;
}

interface Watching {
  /** Stops at once. The findings are then those of the races already counted, as if no more had been asked for. */
  signal: AbortSignal;
  onProgress(races: number): void;
}

/** Batches grow until they take about this long, so that progress is smooth and little time goes on messages. */
const BATCH_MS = 250;
const LARGEST_BATCH = 200;

/** Undefined if it was stopped before any race was counted. */
export async function runLab(
  plan: readonly Side[],
  workers: Workers,
  { signal, onProgress }: Watching,
): Promise<Findings | undefined> {
  const experiments = [
    ...new Set(plan.flatMap(({ main, levels = [] }) => [main, ...levels.map((at) => at.experiment)])),
  ];
  const totals = experiments.map(({ options }) => emptyTally(options.players));
  const { races } = experiments[0];
  const started = performance.now();
  // Batches are counted in the order of their races, whichever comes back first.
  const underWay: Promise<Tally[]>[] = [];
  let next = 0;
  while (totals[0].races < races && !signal.aborted) {
    const racesPerMs = totals[0].races / (performance.now() - started + 1) / workers.count;
    while (next < races && underWay.length < workers.count * 3) {
      const size = Math.ceil(Math.min(racesPerMs * BATCH_MS, LARGEST_BATCH, (races - next) / workers.count / 2)) || 1;
      const batch = workers.run({ experiments, from: next, to: (next += size) });
      // A failure is thrown when its turn comes, and does not matter once the run has stopped.
      batch.catch(() => {});
      underWay.push(batch);
    }
    const [oldest] = underWay.splice(0, 1);
    (await unlessStopped(oldest, signal))?.forEach((part, at) => addTally(totals[at], part));
    onProgress(totals[0].races);
  }
  if (totals[0].races === 0) return undefined;

  const tallyOf = (experiment: Experiment): Tally => totals[experiments.indexOf(experiment)];
  const reports = plan.map(({ main, levels }) => ({
    ...reportOn(main, tallyOf(main)),
    levels: levels?.map(({ level, experiment }) => ({
      level,
      ...winRate(tallyOf(experiment).seatWins[0], totals[0].races),
    })),
  }));
  return {
    reports,
    experiments: plan.map(({ main }) => main),
    comparison: reports[1] && compare(reports[0], reports[1]),
  };
}

function unlessStopped<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(undefined);
    signal.addEventListener('abort', stop);
    work.finally(() => signal.removeEventListener('abort', stop)).then(resolve, reject);
  });
}
