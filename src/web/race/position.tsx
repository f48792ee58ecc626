import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';
import { useKeys } from '../ui/use-keys.ts';

/** The position in words, for a screen reader: from a button that shows when focused, or the P key. */
export function PositionOnDemand({ describe }: { describe: () => readonly string[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useKeys(({ key }) => key.toLowerCase() === 'p' && setOpen(true));
  return (
    <>
      <button type="button" class="button until-focused" aria-keyshortcuts="P" onClick={() => setOpen(true)}>
        Position
      </button>
      {isOpen && (
        <Dialog title="The position" onClose={() => setOpen(false)}>
          <ul>
            {describe().map((line, at) => (
              <li key={at}>{line}</li>
            ))}
          </ul>
        </Dialog>
      )}
    </>
  );
}
