import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.tsx';

/** A shorter wait is over before anyone could reach the button. */
const OFFERED_AFTER_MS = 700;

/** A way past the bots' moves. Render it for as long as the player is kept waiting. */
export function Hurry({ onClick }: { onClick: () => void }): JSX.Element | null {
  const [isOffered, setOffered] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setOffered(true), OFFERED_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);
  if (!isOffered) return null;
  function hurry(): void {
    setOffered(false);
    onClick();
  }
  return (
    <button type="button" class="button hurry" aria-label="Skip to my turn" title="Skip to my turn" onClick={hurry}>
      Skip
      <Icon name="last" />
    </button>
  );
}
