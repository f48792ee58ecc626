import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../ui/icon.tsx';
import './note.css';

/** A tip or an explanation, over the foot of the stage. */
export function Note({
  title,
  onClose,
  children,
}: {
  title?: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="note" role="note">
      <p aria-live="polite">
        {title && <b>{title}</b>}
        {children}
      </p>
      <IconButton icon="close" label="Got it" onClick={onClose} />
    </div>
  );
}
