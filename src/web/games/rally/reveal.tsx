import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attempt, Outcome, Rally, RallyGame } from '../../../games/rally/types.ts';
import { prefersStillness } from '../../ui/motion.ts';
import type { RaceProps } from '../screen.ts';
import { reasonFor, talkBefore } from './reasons.ts';
import { countRows, SumTable } from './sum-table.tsx';

const TERM_MS = 380;

export const VERDICTS: Record<Outcome, string> = { exact: 'Exact match', cleared: 'Cleared', failed: 'Off the road' };

/** Counts the terms of a reveal in, one at a time. Returns how many are in, and whether that is all. */
export function useAddingUp(rally: Rally, attempt: Attempt | undefined, pace: number): [number, boolean] {
  const [progress, setProgress] = useState<{ attempt?: Attempt; shown: number }>({ shown: 0 });
  const rows = attempt ? countRows({ rally, conditions: attempt, played: playedIn(attempt, []) }) : 0;
  const counted = progress.attempt === attempt ? progress.shown : 0;
  const shown = pace === 0 || prefersStillness() ? rows : counted;
  useEffect(() => {
    if (shown >= rows) return undefined;
    const timer = setTimeout(() => setProgress({ attempt, shown: shown + 1 }), TERM_MS * pace);
    return () => clearTimeout(timer);
  }, [attempt, shown]);
  return [shown, shown >= rows];
}

function playedIn({ played }: Attempt, names: readonly string[]): { name: string; cards: readonly number[] }[] {
  return played.map((cards, seat) => ({ name: names[seat], cards }));
}

interface Props {
  rally: Rally;
  attempt: Attempt;
  names: readonly string[];
  shown: number;
  isDone: boolean;
}

/** The time card on which the committed cards are added up. */
export function Reveal({ rally, attempt, names, shown, isDone }: Props): JSX.Element {
  return (
    <section class="rally-reveal" aria-label="The reveal" tabIndex={0}>
      <header>
        <h2>{`SS${attempt.leg + 1} ${rally.cards.stages[attempt.stage].name}`}</h2>
        {isDone && <strong class={`rally-stamp ${attempt.outcome}`}>{VERDICTS[attempt.outcome]}</strong>}
      </header>
      <SumTable rally={rally} conditions={attempt} played={playedIn(attempt, names)} shown={shown} />
    </section>
  );
}

/** Each bot's word on the cards of the reveal at this place in the story. */
export function Reasons({
  rally,
  race,
  at,
}: {
  rally: Rally;
  race: Pick<RaceProps<RallyGame>, 'story' | 'drivers'>;
  at: number;
}): JSX.Element | null {
  const event = race.story[at];
  if (event?.type !== 'reveal' || race.drivers.every(({ kind }) => kind === 'person')) return null;
  const talk = talkBefore(race.story, at);
  return (
    <div class="rally-reasons">
      {race.drivers.map(
        ({ name, kind }, seat) =>
          kind !== 'person' && (
            <p key={seat} class="rally-bubble" data-spoken>
              <b>{name}:</b> {kind === 'random' ? 'I pick at random.' : reasonFor(rally, event.attempt, talk, seat)}
            </p>
          ),
      )}
    </div>
  );
}
