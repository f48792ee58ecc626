import { useEffect } from 'preact/hooks';

/** Hears plain keys anywhere on the page, except in a field or a dialog. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    function hear(event: KeyboardEvent): void {
      const isTyping = event.target instanceof Element && event.target.closest('input, select, textarea, dialog');
      // AltGr, which some keyboards need for a bracket, counts as Ctrl and Alt on Windows.
      const isChord = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
      if (!isTyping && !isChord) onKey(event);
    }
    addEventListener('keydown', hear);
    return () => removeEventListener('keydown', hear);
  });
}
