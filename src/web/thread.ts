import { type Remote, wrap } from 'comlink';
import { PaddockError } from '../engine/errors.ts';
import { NOT_FETCHED } from './fetched.ts';

/** A worker that starts at the first question. If it cannot be loaded its questions fail, and the next one tries again. */
export class Thread<Api> {
  private readonly start: () => Worker;
  private running: { worker: Worker; remote: Remote<Api>; failure: Promise<never> } | undefined;

  constructor(start: () => Worker) {
    this.start = start;
  }

  ask<Answer>(question: (remote: Remote<Api>) => Promise<Answer>): Promise<Answer> {
    if (!this.running) {
      const worker = this.start();
      const failure = new Promise<never>((_, reject) => {
        worker.addEventListener('error', () => {
          this.running = undefined;
          reject(new PaddockError(NOT_FETCHED));
        });
      });
      this.running = { worker, remote: wrap<Api>(worker), failure };
    }
    return Promise.race([question(this.running.remote), this.running.failure]);
  }

  /** Questions that are still open get no answer. */
  stop(): void {
    this.running?.worker.terminate();
    this.running = undefined;
  }
}
