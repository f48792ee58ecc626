import { expose } from 'comlink';
import { runBatch } from '../../lab/experiment.ts';

expose(runBatch);
