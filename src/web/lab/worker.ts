import { expose } from 'comlink';
import { type Batch, runBatch } from '../../lab/experiment.ts';
import { fetchBox } from '../shelf.ts';

expose(async (batch: Batch) => {
  await Promise.all(batch.experiments.map(({ game }) => fetchBox(game)));
  return runBatch(batch);
});
