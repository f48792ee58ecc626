import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { Trouble } from './page.tsx';

interface Props<Value> {
  /** Called once. Give the element a new key to load again. */
  load: () => Promise<Value>;
  children: (value: Value) => JSX.Element;
}

/** A page that needs something fetched first. */
export function Loaded<Value>({ load, children }: Props<Value>): JSX.Element {
  const [outcome, setOutcome] = useState<{ value: Value } | { problem: string }>();
  useLayoutEffect(() => {
    load().then(
      (value) => setOutcome({ value }),
      (error) => setOutcome({ problem: messageOf(error) }),
    );
  }, []);
  if (!outcome) return <div class="loading" role="status" aria-label="Loading" />;
  return 'value' in outcome ? children(outcome.value) : <Trouble>{outcome.problem}</Trouble>;
}
