import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EXPLAIN } from '../ui/explain.ts';
import { Note } from './note.tsx';

/** Explains whatever was last tapped, if it has a `data-explain` and a tap on it does nothing else. */
export function Explanation(): JSX.Element | null {
  const [text, setText] = useState<string>();
  useEffect(() => {
    // A disabled button, such as a locked card, gets no click, but its pointer events still arrive.
    function tap({ target }: PointerEvent): void {
      if (!(target instanceof Element) || target.closest('.note')) return;
      const explained = target.closest('button:enabled, a, label, dialog') ? null : target.closest('[data-explain]');
      setText(explained?.getAttribute('data-explain') ?? undefined);
    }
    const show = (event: Event): void => setText((event as CustomEvent<string>).detail);
    addEventListener('pointerup', tap, true);
    addEventListener(EXPLAIN, show);
    return () => {
      removeEventListener('pointerup', tap, true);
      removeEventListener(EXPLAIN, show);
    };
  }, []);
  return text ? <Note text={text} onClose={() => setText(undefined)} /> : null;
}
