import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Ask } from '../../race/layout.tsx';

interface PanelProps {
  title: string;
  detail?: ComponentChildren;
  echo?: ComponentProps<typeof Ask>['echo'];
  cards?: ComponentChildren;
  children?: ComponentChildren;
}

/** Cards, and under them a question and its buttons. */
export function Panel({ title, detail, echo, cards, children }: PanelProps): JSX.Element {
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
        <Ask title={title} echo={echo}>
          {detail}
        </Ask>
        <div class="actions">{children}</div>
      </div>
    </div>
  );
}
