import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { GameEvent, Rules } from '../../engine/game.ts';
import type { Announcement } from './announcement.ts';

const MOST_LINES = 120;

export interface Line {
  /** The event's place in the story. */
  at: number;
  text: string;
}

/** The latest lines of commentary, newest first. */
export function useCommentary(rules: Rules, story: readonly GameEvent[], names: readonly string[]): Line[] {
  const worded = useMemo(() => new WeakMap<GameEvent, string | undefined>(), [rules, names]);
  return useMemo(() => {
    const lines: Line[] = [];
    for (let at = story.length - 1; at >= 0 && lines.length < MOST_LINES; at--) {
      if (!worded.has(story[at])) worded.set(story[at], rules.comment(story[at], names));
      const text = worded.get(story[at]);
      if (text) lines.push({ at, text });
    }
    return lines;
  }, [worded, story]);
}

export function Commentary({ lines }: { lines: readonly Line[] }): JSX.Element {
  const items = useMemo(() => lines.map(({ at, text }) => <li key={at}>{text}</li>), [lines]);
  return (
    <section class="commentary">
      <h2>Commentary</h2>
      <ol tabIndex={0} aria-label="Commentary, newest first">
        {items}
      </ol>
    </section>
  );
}

interface TickerProps {
  lines: readonly Line[];
  since: number;
  /** What a screen reader hears in place of the lines. */
  announcement?: Announcement;
}

/** What the latest move did, as one announcement. It is visible only where the full commentary is not. */
export function Ticker({ lines, since, announcement }: TickerProps): JSX.Element {
  const fresh = lines.filter(({ at }) => at >= since);
  const latest = fresh.length > 0 ? fresh : lines.slice(0, 1);
  const words = latest.toReversed().map(({ at, text }) => <span key={at}>{`${text} `}</span>);
  if (!announcement) {
    return (
      <p class="ticker" role="status" aria-atomic="false">
        {words}
      </p>
    );
  }
  return (
    <>
      <p class="ticker" aria-hidden="true">
        {words}
      </p>
      <p class="unseen" role="status" aria-atomic="false">
        <span key={announcement.at}>{announcement.text}</span>
      </p>
    </>
  );
}
