import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A question that is answered for the player comes and goes faster than this. */
const SETTLED_MS = 120;
/** Time for a screen reader to take the words, which would otherwise be on the page twice. */
const KEPT_MS = 2000;
/** A note, and the question unless the player is only waiting. */
const SPOKEN = '.race-notices [data-spoken], .race-controls:has([data-next]:enabled) [data-spoken]';

/**
 * Says each text marked `data-spoken` when it appears or changes. Such a text cannot be a live region itself, since a
 * screen reader misses one that arrives with its words already in it.
 */
export function Narrator(): JSX.Element {
  const voice = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let said: string[] = [];
    let settling: ReturnType<typeof setTimeout> | undefined;
    let clearing: typeof settling;
    function speak(): void {
      const texts = [...document.querySelectorAll(SPOKEN)].map(({ textContent }) => textContent.trim());
      const fresh = texts.filter((text) => text && !said.includes(text));
      said = texts;
      if (fresh.length === 0) return;
      voice.current?.replaceChildren(fresh.map((text) => (/[.?!”]$/.test(text) ? text : `${text}.`)).join(' '));
      clearTimeout(clearing);
      clearing = setTimeout(() => voice.current?.replaceChildren(), KEPT_MS);
    }
    function speakSoon(): void {
      clearTimeout(settling);
      settling = setTimeout(speak, SETTLED_MS);
    }
    const observer = new MutationObserver(speakSoon);
    speakSoon();
    for (const part of document.querySelectorAll('.race-notices, .race-controls')) {
      observer.observe(part, { childList: true, characterData: true, subtree: true });
    }
    return () => observer.disconnect();
  }, []);
  return <div ref={voice} class="unseen" aria-live="polite" />;
}

/** Among the controls, words for what the eye gets from the board. */
export function Spoken({ children }: { children: string | undefined }): JSX.Element {
  return (
    <p class="unseen" data-spoken>
      {children}
    </p>
  );
}
