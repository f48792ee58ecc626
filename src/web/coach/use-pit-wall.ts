import { useEffect, useMemo } from 'preact/hooks';
import { Thread } from '../thread.ts';
import type { PitWall } from './worker.ts';

/** Puts questions to the coach's worker, which starts at the first of them and stops when the component goes. */
export function usePitWall(): Thread<PitWall>['ask'] {
  const thread = useMemo(
    () => new Thread<PitWall>(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })),
    [],
  );
  useEffect(() => () => thread.stop(), []);
  return (question) => thread.ask(question);
}
