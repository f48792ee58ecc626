import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { PaddockError } from '../../engine/errors.ts';
import type { RaceRecord } from '../../engine/record.ts';
import { moments } from '../../table/replay.ts';
import { AdvisedContext, NO_ADVICE } from '../board/advised.tsx';
import { TakeOver } from '../coach/take-over.tsx';
import { useReview } from '../coach/use-review.tsx';
import { loadScreen } from '../games/index.ts';
import type { GameScreen, RaceProps } from '../games/screen.ts';
import { exportRace } from '../local/garage.ts';
import { useTitle } from '../navigation.ts';
import { Commentary, Ticker, useCommentary } from '../race/commentary.tsx';
import { type Shell, ShellContext } from '../race/layout.tsx';
import { usePace } from '../race/pace.ts';
import { Tools } from '../race/tools.tsx';
import { Transport } from '../race/transport.tsx';
import { loadRace } from '../storage/saves.ts';
import { IconButton } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';

export default function ReplayPage({ path: [id, part] }: { path: string[] }): JSX.Element {
  async function load(): Promise<{ record: RaceRecord; screen: GameScreen }> {
    const record = await loadRace(id);
    if (!record.result) throw new PaddockError('A replay shows every secret, so it opens once the race is over.');
    return { record, screen: await loadScreen(record.game) };
  }
  return <Loaded load={load}>{(race) => <Replay id={id} opensReview={part === 'review'} {...race} />}</Loaded>;
}

interface Props {
  id: string;
  record: RaceRecord;
  screen: GameScreen;
  opensReview: boolean;
}

const NO_EVENTS: readonly never[] = [];

function Replay({ id, record, screen, opensReview }: Props): JSX.Element {
  useTitle(`${screen.game.name} replay`);
  const rules = useMemo(() => screen.game.configure(record.options), []);
  const names = useMemo(() => record.drivers.map(({ name }) => name), []);
  const steps = useMemo(() => [...moments(rules, record)], []);
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const [pace] = usePace();
  const task = useTask();
  const last = steps.length - 1;
  const { drivers } = record;
  const [isReviewing, setReviewing] = useState(opensReview);
  const isCrew = screen.game.cooperative !== undefined;
  const review = useReview({ id, drivers, isCrew, isOpen: isReviewing, at, goToStep });
  const { state, entries } = steps[at];
  // A decision under review is shown as its player met it, with the move before already made.
  const events = review.advised === NO_ADVICE ? steps[at].events : NO_EVENTS;
  const view = useMemo(() => rules.view(state, 'referee'), [state]);
  const story = useMemo(() => steps.slice(0, at + 1).flatMap((step) => step.events), [at]);
  const lines = useCommentary(rules, story, names);

  useEffect(() => {
    if (!isPlaying || at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), screen.holdMs(events, view) * pace);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);

  function goToStep(step: number): void {
    setPlaying(false);
    setAt(Math.max(0, Math.min(last, step)));
  }

  function togglePlaying(): void {
    if (at === last) setAt(0);
    setPlaying(!isPlaying);
  }

  const race: RaceProps = {
    rules,
    view,
    events,
    story,
    waitingOn: rules.waitingOn(state),
    drivers,
    names,
    pace,
    play() {},
  };
  const shell: Shell = {
    title: `${screen.game.name} replay`,
    tools: (
      <>
        <IconButton
          icon={isReviewing ? 'close' : 'review'}
          label={isReviewing ? 'Close the review' : 'Review'}
          wide
          onClick={() => setReviewing(!isReviewing)}
        />
        <IconButton icon="download" label="Export" wide onClick={() => task.run(() => exportRace(id, record.game))} />
        <Tools screen={screen} race={race} lines={lines} />
      </>
    ),
    coach: review.panel,
    commentary: <Commentary lines={lines} />,
    notices: (
      <>
        <Ticker
          lines={lines}
          since={story.length - events.length}
          announcement={screen.announcer && { at, text: screen.announcer.sumUp(race, events) }}
        />
        <Problem>{task.problem}</Problem>
      </>
    ),
    controls: (
      <>
        {review.chart}
        <Transport at={at} last={last} isPlaying={isPlaying} onGo={goToStep} onToggle={togglePlaying}>
          <TakeOver
            id={id}
            entries={entries}
            drivers={drivers}
            waitingOn={race.waitingOn}
            seat={review.seat}
            isOut={(seat) => screen.isOut?.(rules, view, seat) ?? false}
            onOpen={() => setPlaying(false)}
          />
        </Transport>
      </>
    ),
  };

  return (
    <ShellContext.Provider value={shell}>
      <AdvisedContext.Provider value={review.advised}>
        <screen.Race {...race} />
      </AdvisedContext.Provider>
    </ShellContext.Provider>
  );
}
