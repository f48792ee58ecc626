import { runRaces } from '../lab/experiment.ts';
import type { Batch } from '../lab/run.ts';
import type { Tally } from '../lab/tally.ts';

export default function runBatch({ experiments, from, to }: Batch): Tally[] {
  return experiments.map((experiment) => runRaces(experiment, from, to));
}
