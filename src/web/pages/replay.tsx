import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { PaddockError } from '../../engine/errors.ts';
import type { RaceRecord } from '../../engine/record.ts';
import { moments } from '../../table/replay.ts';
import { loadScreen } from '../games/index.ts';
import type { GameScreen, RaceProps } from '../games/screen.ts';
import { exportRace } from '../local/garage.ts';
import { useTitle } from '../navigation.ts';
import { Commentary, Ticker, useCommentary } from '../race/commentary.tsx';
import { type Shell, ShellContext } from '../race/layout.tsx';
import { usePace } from '../race/pace.ts';
import { Tools } from '../race/tools.tsx';
import { loadRace } from '../storage/saves.ts';
import { IconButton } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';

export default function ReplayPage({ path: [id] }: { path: string[] }): JSX.Element {
  async function load(): Promise<{ record: RaceRecord; screen: GameScreen }> {
    const record = await loadRace(id);
    if (!record.result) throw new PaddockError('A replay shows every secret, so it opens once the race is over.');
    return { record, screen: await loadScreen(record.game) };
  }
  return <Loaded load={load}>{(race) => <Replay id={id} {...race} />}</Loaded>;
}

function Replay({ id, record, screen }: { id: string; record: RaceRecord; screen: GameScreen }): JSX.Element {
  useTitle(`${screen.game.name} replay`);
  const rules = useMemo(() => screen.game.configure(record.options), []);
  const names = useMemo(() => record.drivers.map(({ name }) => name), []);
  const steps = useMemo(() => [...moments(rules, record)], []);
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const [pace] = usePace();
  const task = useTask();
  const last = steps.length - 1;
  const { state, events } = steps[at];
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

  const { drivers } = record;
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
        <IconButton icon="download" label="Export" wide onClick={() => task.run(() => exportRace(id, record.game))} />
        <Tools screen={screen} race={race} lines={lines} />
      </>
    ),
    commentary: <Commentary lines={lines} />,
    notices: (
      <>
        <Ticker lines={lines} since={story.length - events.length} />
        <Problem>{task.problem}</Problem>
      </>
    ),
    controls: (
      <div class="transport">
        <div>
          <IconButton icon="first" label="To the start" onClick={() => goToStep(0)} />
          <IconButton icon="back" label="Previous move" onClick={() => goToStep(at - 1)} />
          <IconButton
            icon={isPlaying ? 'pause' : 'play'}
            label={isPlaying ? 'Pause' : 'Play'}
            onClick={togglePlaying}
          />
          <IconButton icon="forward" label="Next move" onClick={() => goToStep(at + 1)} />
          <IconButton icon="last" label="To the finish" onClick={() => goToStep(last)} />
        </div>
        <input
          type="range"
          aria-label="Move"
          min={0}
          max={last}
          value={at}
          onInput={(event) => goToStep(event.currentTarget.valueAsNumber)}
        />
        <span>{`Move ${at} of ${last}`}</span>
      </div>
    ),
  };

  return (
    <ShellContext.Provider value={shell}>
      <screen.Race {...race} />
    </ShellContext.Provider>
  );
}
