import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Dialog } from '../ui/dialog.tsx';

/** The position in words, for a screen reader: from a button that shows when focused, or the P key. */
export function PositionOnDemand({ describe }: { describe: () => readonly string[] }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function open({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      const isTyping = target instanceof Element && target.closest('input, select, textarea, dialog');
      if (key.toLowerCase() === 'p' && !isTyping && !ctrlKey && !metaKey && !altKey) setOpen(true);
    }
    addEventListener('keydown', open);
    return () => removeEventListener('keydown', open);
  }, []);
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
