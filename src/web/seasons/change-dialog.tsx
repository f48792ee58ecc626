import type { ComponentChildren, JSX } from 'preact';
import type { Change } from '../../season/changes.ts';
import type { Season } from '../../season/season.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';

export interface DialogProps {
  season: Season;
  /** Resolves once the page shows the change. */
  send(change: Change): Promise<void>;
  onClose(): void;
}

interface Props extends DialogProps {
  title: string;
  action: string;
  /** Absent until the form is complete. */
  change?: Change;
  /** A drastic alternative to the change. */
  other?: { label: string; change: Change };
  children: ComponentChildren;
}

/** A form that makes one change to a season. A refusal leaves it open, with all that was typed. */
export function ChangeDialog({ title, action, change, other, send, onClose, children }: Props): JSX.Element {
  const task = useTask();
  const ask = (asked: Change): void => task.run(() => send(asked).then(onClose));

  function submit(event: Event): void {
    event.preventDefault();
    if (change) ask(change);
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <form class="season-form" onSubmit={submit}>
        {children}
        <div class="actions">
          <Problem>{task.problem}</Problem>
          {other && (
            <button type="button" class="button" disabled={task.busy} onClick={() => ask(other.change)}>
              {other.label}
            </button>
          )}
          <button type="submit" class="button primary" disabled={task.busy || !change}>
            {action}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

interface TextProps {
  label: string;
  value: string;
  maxLength: number;
  placeholder?: string;
  onChange(value: string): void;
}

export function TextField({ label, value, maxLength, placeholder, onChange }: TextProps): JSX.Element {
  return (
    <label class="field season-text">
      <span class="caption">{label}</span>
      <input
        type="text"
        maxLength={maxLength}
        placeholder={placeholder}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
