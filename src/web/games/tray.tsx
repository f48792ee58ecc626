import type { ComponentChildren, JSX } from 'preact';
import './tray.css';

/** Dice or a card in the corner of the board. The commentary says the same, so it is for the eye only. */
export function Tray({ fades, children }: { fades?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={fades ? 'tray fades' : 'tray'} aria-hidden="true">
      {children}
    </div>
  );
}
