import type { ComponentChildren, JSX } from 'preact';
import type { ClubChange } from '../../server/seasons/protocol.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import type { SeasonProps } from './link.ts';

export interface DialogProps extends SeasonProps {
  onClose(): void;
}

interface Props extends DialogProps {
  title: string;
  action: string;
  /** The form cannot be sent until one of these is a change. */
  changes: (ClubChange | false)[];
  /** A drastic alternative to the changes. */
  other?: { label: string; act(): Promise<unknown> | void };
  children: ComponentChildren;
}

/** A form that changes a season. A refusal leaves it open, with all that was typed. */
export function ChangeDialog({ title, action, changes, other, send, onClose, children }: Props): JSX.Element {
  const task = useTask();
  const asked = changes.filter((change) => change !== false);

  function submit(event: Event): void {
    event.preventDefault();
    if (asked.length > 0) task.run(() => send(...asked).then(onClose));
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="season-form" onSubmit={submit}>
        {children}
        <div class="actions">
          <Problem>{task.problem}</Problem>
          {other && (
            <button type="button" class="button" disabled={task.busy} onClick={() => task.run(async () => other.act())}>
              {other.label}
            </button>
          )}
          <button type="submit" class="button primary" disabled={task.busy || asked.length === 0}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
