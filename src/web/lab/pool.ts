import { wrap } from 'comlink';
import { PaddockError } from '../../engine/errors.ts';
import { best, upTo } from '../../engine/lists.ts';
import type { runBatch } from '../../lab/experiment.ts';
import type { Workers } from '../../lab/run.ts';

/** Each has its own copy of the bots' tables, which is what limits them on a phone. */
const MOST_WORKERS = 8;

export function startWorkers(onFailure: (error: Error) => void): Workers & { close(): void } {
  const threads = upTo(Math.min(navigator.hardwareConcurrency, MOST_WORKERS)).map(() => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('error', () =>
      onFailure(new PaddockError('The lab could not start. Reload the page and try again.')),
    );
    return { worker, run: wrap<typeof runBatch>(worker), batches: 0 };
  });
  return {
    count: threads.length,
    run(batch) {
      const thread = best(threads, ({ batches }) => -batches);
      thread.batches++;
      return thread.run(batch).finally(() => thread.batches--);
    },
    close: () => threads.forEach(({ worker }) => worker.terminate()),
  };
}
