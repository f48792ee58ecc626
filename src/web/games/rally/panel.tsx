import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Ask } from '../../race/layout.tsx';

interface PanelProps {
  title: string;
  detail?: ComponentChildren;
  /** The detail repeats the commentary. */
  isEcho?: boolean;
  cards?: ComponentChildren;
  children?: ComponentChildren;
}

/** Cards, and under them a question and its buttons. */
export function Panel({ title, detail, isEcho, cards, children }: PanelProps): JSX.Element {
  // Cards and buttons stay put as the next step passes among them, so the focus has to follow it.
  const panel = useRef<HTMLDivElement>(null);
  const focused = document.querySelector<HTMLElement>('[data-next]:focus');
  useLayoutEffect(() => {
    if (!focused || focused.matches('[data-next]')) return;
    focused.blur();
    panel.current?.querySelector<HTMLElement>('[data-next]:enabled')?.focus({ preventScroll: true });
  });
  return (
    <div ref={panel} class="rally rally-controls">
      {cards}
      <div class="control-bar">
        <Ask title={title} isEcho={isEcho}>
          {detail}
        </Ask>
        <div class="actions">{children}</div>
      </div>
    </div>
  );
}
