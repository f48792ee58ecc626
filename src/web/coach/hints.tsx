import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Hint } from '../../coach/coach.ts';
import { messageOf } from '../../engine/errors.ts';
import { sameJson } from '../../engine/json.ts';
import { type Advised, NO_ADVICE } from '../board/advised.tsx';
import { questionOf } from '../games/prompts.ts';
import type { RaceProps } from '../games/screen.ts';
import { IconButton } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import './coach.css';
import { percent } from './figures.ts';
import { usePitWall } from './use-pit-wall.ts';

interface Asked {
  /** The prompt that it is about. */
  question: string;
  hints?: readonly Hint[];
  problem?: string;
  chosen: number;
}

/** The Hint button, the panel that it opens, and the move to mark. A hint lasts as long as its question. */
export function useHints(race: RaceProps): { button: JSX.Element; panel: ComponentChildren; advised: Advised } {
  const { rules, view, prompt, names } = race;
  const ask = usePitWall();
  const question = questionOf(race);
  const [stored, setAsked] = useState<Asked>();
  const asked = prompt && stored?.question === question ? stored : undefined;
  // Others can act while a question stands, and may have taken a choice away.
  const hints = asked?.hints?.filter(({ action }) => prompt?.legal.some((legal) => sameJson(legal, action)));
  const chosen = hints?.[asked?.chosen ?? 0];
  const close = (): void => setAsked(undefined);

  function open(): void {
    const pending = { question, chosen: 0 };
    const settle = (answer: Partial<Asked>): void => setAsked((now) => (now === pending ? { ...now, ...answer } : now));
    setAsked(pending);
    ask((pitWall) => pitWall.hints(rules.game, rules.options, names, view)).then(
      (found) => settle({ hints: found }),
      (error) => settle({ problem: messageOf(error) }),
    );
  }

  const panel = asked && (
    <section class="coach hints" aria-label="Hint">
      <header>
        <h2>Hint</h2>
        <small>{hints ? 'Chance of winning' : asked.problem ? '' : 'Trying your choices…'}</small>
        {chosen && (
          <button type="button" class="button" onClick={() => race.play(chosen.action)}>
            Play it
          </button>
        )}
        <IconButton icon="close" label="Close the hint" onClick={close} />
      </header>
      <Problem>{asked.problem}</Problem>
      <ol class="coach-list">
        {hints?.map((hint, at) => (
          <li key={at}>
            <button type="button" aria-pressed={hint === chosen} onClick={() => setAsked({ ...asked, chosen: at })}>
              <span class="coach-rank">{at + 1}</span>
              <strong>{hint.label}</strong>
              <b>{percent(hint.chance)}</b>
            </button>
          </li>
        ))}
      </ol>
      <p class="hint-reason" aria-live="polite">
        {chosen && (
          <span key={asked.chosen}>
            <span class="unseen">{`${chosen.label}, ${percent(chosen.chance)} to win. `}</span>
            {`${chosen.reason}${chosen.isClose ? ' It is about as good as the first.' : ''}`}
          </span>
        )}
      </p>
    </section>
  );
  return {
    button: <IconButton icon="bulb" label="Hint" wide disabled={!prompt} onClick={asked ? close : open} />,
    panel,
    advised: chosen ?? NO_ADVICE,
  };
}
