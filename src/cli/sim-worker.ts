import { workerData } from 'piscina';
import { runRaces, type Tally } from '../lab/experiment.ts';

export default function runBatch([from, to]: [number, number]): Tally {
  return runRaces(workerData, from, to);
}
