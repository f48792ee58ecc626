import type { ComponentChildren, JSX } from 'preact';
import { Dialog } from './dialog.tsx';

interface Props {
  title: string;
  onDelete: () => void;
  onClose: () => void;
  /** What would be lost. */
  children: ComponentChildren;
}

export function DeleteDialog({ title, onDelete, onClose, children }: Props): JSX.Element {
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="actions">
        <button type="button" class="button danger" onClick={onDelete}>
          Delete for good
        </button>
      </div>
    </Dialog>
  );
}
