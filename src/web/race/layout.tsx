import { type ComponentChildren, createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { Wordmark } from '../ui/page.tsx';
import { Explanation } from './explanation.tsx';
import { Narrator } from './narrator.tsx';
import { usePace } from './pace.ts';
import { PressFeedback } from './press.tsx';
import './race.css';

/** The parts of a race screen that are the same in every game. The page supplies them and the layout places them. */
export interface Shell {
  title: string;
  /** Buttons at the top right. */
  tools: ComponentChildren;
  commentary: ComponentChildren;
  /** A hint or a review, under the standings. */
  coach?: ComponentChildren;
  /** A button at the top right of the stage. */
  corner?: ComponentChildren;
  /** Floats over the stage: the latest commentary on a phone, a problem. */
  notices?: ComponentChildren;
  /** Takes the place of the game's controls: a hand-over, a replay's buttons. */
  controls?: ComponentChildren;
}

export const ShellContext = createContext<Shell>({ title: '', tools: null, commentary: null });

interface Props {
  /** Such as the track's name. Left out on a phone. */
  subtitle?: string;
  /** Such as "Lap 2 / 3". */
  status: ComponentChildren;
  /** The board. */
  stage: ComponentChildren;
  /** Beside the stage on a wide screen, and a strip above it on a phone. */
  standings: ComponentChildren;
  /** Under the stage, and under the thumb. */
  controls: ComponentChildren;
}

export function RaceLayout({ subtitle, status, stage, standings, controls }: Props): JSX.Element {
  const shell = useContext(ShellContext);
  const [pace] = usePace();
  return (
    <div class="race">
      <header class="race-top">
        <Wordmark />
        <h1>
          {shell.title}
          {subtitle && <small>{subtitle}</small>}
        </h1>
        <strong class="race-status">{status}</strong>
        <div class="race-tools">{shell.tools}</div>
      </header>
      <main>
        <section class="race-stage" aria-label="Board">
          {stage}
          {shell.corner}
          <div class="race-notices">
            {shell.notices}
            <Explanation />
          </div>
        </section>
        <Controls>{shell.controls ?? controls}</Controls>
        <aside class="race-side" aria-label="Standings and commentary">
          <div class="race-standings">{standings}</div>
          {shell.coach}
          {shell.commentary}
        </aside>
        <Narrator />
      </main>
      {pace > 0 && <PressFeedback />}
    </div>
  );
}

/** When the focused control goes away, the element marked `data-next` takes the focus, so Enter always plays on. */
function Controls({ children }: { children: ComponentChildren }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const keepFocus = (): void => {
      const { activeElement } = document;
      if (activeElement !== document.body && !activeElement?.matches(':disabled')) return;
      panel.current?.querySelector<HTMLElement>('[data-next]:enabled')?.focus({ preventScroll: true });
    };
    const observer = new MutationObserver(keepFocus);
    if (panel.current)
      observer.observe(panel.current, { childList: true, subtree: true, attributeFilter: ['disabled'] });
    keepFocus();
    // A button elsewhere can go too, as when it closes a tip or a hint.
    const afterClick = (): void => void requestAnimationFrame(keepFocus);
    addEventListener('click', afterClick);
    return () => {
      observer.disconnect();
      removeEventListener('click', afterClick);
    };
  }, []);
  return (
    <section ref={panel} class="race-controls" aria-label="Controls">
      {children}
    </section>
  );
}

interface AskProps {
  title: string;
  /** What repeats the commentary, so that a screen reader has heard it: the line, or the title too. */
  echo?: 'line' | 'all';
  children?: ComponentChildren;
}

/** What is being asked, with a line on what follows from it. */
export function Ask({ title, echo, children }: AskProps): JSX.Element {
  return (
    <div class="ask">
      <h2 data-spoken={echo === 'all' ? undefined : ''}>{title}</h2>
      <p data-spoken={echo ? undefined : ''}>{children}</p>
    </div>
  );
}

interface ActionProps {
  label: string;
  /** The consequence, in small print. */
  detail?: ComponentChildren;
  /** The one obvious next action is `primary`, and takes the focus. */
  tone?: 'primary' | 'danger';
  disabled?: boolean;
  onClick: () => void;
}

/** A tap this soon after a button appears is the end of a double tap on the one that was there before. */
const TOO_SOON_MS = 300;

export function ActionButton({ label, detail, tone, disabled, onClick }: ActionProps): JSX.Element {
  const [pace] = usePace();
  const shownAt = useRef(performance.now());
  const isStray = (event: MouseEvent): boolean =>
    pace > 0 && event.detail > 1 && event.timeStamp - shownAt.current < TOO_SOON_MS;
  return (
    <button
      type="button"
      class={`button action ${tone ?? ''}`}
      data-next={tone === 'primary' ? '' : undefined}
      disabled={disabled}
      onClick={(event) => isStray(event) || onClick()}
    >
      {label}
      {detail && <small>{detail}</small>}
    </button>
  );
}
