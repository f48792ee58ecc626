import { useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';

export interface Task {
  busy: boolean;
  problem?: string;
  run(work: () => Promise<unknown>): void;
}

/** Something that a button sets going, with the message to show if it fails. */
export function useTask(): Task {
  const [status, setStatus] = useState<Omit<Task, 'run'>>({ busy: false });
  return {
    ...status,
    run(work) {
      setStatus({ busy: true });
      work().then(
        () => setStatus({ busy: false }),
        (error) => setStatus({ busy: false, problem: messageOf(error) }),
      );
    },
  };
}
