import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from '../ui/icon.tsx';
import './note.css';

interface Props {
  title?: string;
  text: string;
  onClose: () => void;
  children?: ComponentChildren;
}

/** A tip or an explanation, clear of the cars. */
export function Note({ title, text, onClose, children }: Props): JSX.Element {
  return (
    <div class="note" role="note">
      <p>
        {title && <b>{title} </b>}
        <span data-spoken>{text}</span> {children}
      </p>
      <IconButton icon="close" label="Got it" onClick={onClose} />
    </div>
  );
}
