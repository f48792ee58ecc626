import { type Remote, wrap } from 'comlink';
import { useEffect, useRef } from 'preact/hooks';
import { PaddockError } from '../../engine/errors.ts';
import type { PitWall } from './worker.ts';

type Ask = <Answer>(question: (pitWall: Remote<PitWall>) => Promise<Answer>) => Promise<Answer>;

/** Puts questions to the coach's worker, which starts at the first of them and stops when the component goes. */
export function usePitWall(): Ask {
  const running = useRef<{ worker: Worker; remote: Remote<PitWall>; failure: Promise<never> }>(undefined);
  useEffect(() => () => running.current?.worker.terminate(), []);
  return (question) => {
    if (!running.current) {
      const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
      const failure = new Promise<never>((_, reject) => {
        worker.addEventListener('error', () => {
          running.current = undefined;
          reject(new PaddockError('The coach could not be loaded. Check your connection and try again.'));
        });
      });
      running.current = { worker, remote: wrap<PitWall>(worker), failure };
    }
    return Promise.race([question(running.current.remote), running.current.failure]);
  };
}
