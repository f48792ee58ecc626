import { useEffect, useRef, useState } from 'preact/hooks';
import { planFor, type Question } from '../../lab/plan.ts';
import { type Findings, runLab } from '../../lab/run.ts';
import { useTask } from '../ui/use-task.ts';
import { startWorkers } from './pool.ts';

export interface Lab {
  /** Present while races are being run. */
  progress?: { done: number; races: number };
  /** Of the last run that counted any race. */
  outcome?: { findings: Findings; wasStopped: boolean };
  problem?: string;
  run(question: Question): void;
  stop(): void;
}

export function useLab(): Lab {
  const task = useTask();
  const [progress, setProgress] = useState<Lab['progress']>();
  const [outcome, setOutcome] = useState<Lab['outcome']>();
  const stopper = useRef(new AbortController());
  const stop = (): void => stopper.current.abort();
  useEffect(() => stop, []);

  async function answer(question: Question): Promise<void> {
    const plan = planFor(question);
    const control = (stopper.current = new AbortController());
    let failure: Error | undefined;
    const workers = startWorkers((error) => {
      failure = error;
      control.abort();
    });
    const onProgress = (done: number): void => setProgress({ done, races: question.races });
    onProgress(0);
    try {
      const findings = await runLab(plan, workers, { signal: control.signal, onProgress });
      if (findings) setOutcome({ findings, wasStopped: control.signal.aborted });
      if (failure) throw failure;
    } finally {
      workers.close();
      setProgress(undefined);
    }
  }

  return { progress, outcome, problem: task.problem, run: (question) => task.run(() => answer(question)), stop };
}
