export { runBatch as default } from '../lab/experiment.ts';
