import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Rules } from '../../engine/game.ts';
import { wonBy } from '../../engine/words.ts';
import { AdvisedContext } from '../board/advised.tsx';
import { useHints } from '../coach/hints.tsx';
import type { GameScreen, RaceProps } from '../games/screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { followMoves } from './announcement.ts';
import { Commentary, Ticker, useCommentary } from './commentary.tsx';
import { Hurry } from './hurry.tsx';
import { ActionButton, Ask, type Shell, ShellContext } from './layout.tsx';
import type { Frame, RaceLink } from './link.ts';
import { usePace } from './pace.ts';
import { Presenter, type Shown } from './presenter.ts';
import { readySpeaker, useRaceSounds } from './sounds.tsx';
import { Tips } from './tips.tsx';
import { Tools } from './tools.tsx';

interface Props {
  link: RaceLink;
  screen: GameScreen;
  /** Buttons for when the race is over, such as a rematch. */
  afterwards: (rules: Rules, last: Frame) => ComponentChildren;
  allowsHints: boolean;
  /** More for the top right, for the menu, and to float over the stage. */
  tools?: ComponentChildren;
  menu?: ComponentChildren;
  notices?: ComponentChildren;
}

/** A race being played. It cannot tell whether its link is local or online. */
export function RaceScreen(props: Props): JSX.Element {
  const { link, screen } = props;
  const [pace] = usePace();
  const latestPace = useRef(pace);
  latestPace.current = pace;
  const [shown, setShown] = useState<Shown>();
  const presenter = useMemo(
    () => new Presenter(link, (frame) => screen.holdMs(frame.events, frame.view) * latestPace.current, setShown),
    [link],
  );
  useEffect(() => () => presenter.stop(), [presenter]);
  useEffect(() => {
    if (pace > 0) readySpeaker();
  }, []);
  if (!shown) return <div class="loading" role="status" aria-label="Loading" />;
  return <Running {...props} presenter={presenter} shown={shown} pace={pace} />;
}

function Running(props: Props & { presenter: Presenter; shown: Shown; pace: number }): JSX.Element {
  const { link, screen, presenter, shown, pace } = props;
  const { frame, story, prompt, problem } = shown;
  const rules = useMemo(() => screen.game.configure(link.options), [link]);
  const names = useMemo(() => link.drivers.map(({ name }) => name), [link.drivers]);
  const lines = useCommentary(rules, story, names);
  const announce = useMemo(() => screen.announcer && followMoves(screen.announcer), [link]);
  const [hidesResult, setHidesResult] = useState(false);
  const [playedOn, setPlayedOn] = useState<Frame>();
  const { result } = frame;
  // Nobody is asked to take the device while their move is being made for them.
  const handOver = frame === playedOn ? undefined : frame.handOver;
  const headline =
    result && (screen.headline?.(rules, frame.view, names) ?? wonBy(result.winners.map((seat) => names[seat])));
  const isOut = link.drivers.every(({ kind }, seat) => kind !== 'person' || screen.isOut?.(rules, frame.view, seat));

  const race: RaceProps = {
    rules,
    view: frame.view,
    events: frame.events,
    story,
    waitingOn: frame.waitingOn,
    prompt,
    drivers: link.drivers,
    names,
    pace,
    play: (...actions) => presenter.play(actions),
    handOver:
      frame.handOver === undefined
        ? undefined
        : {
            seat: frame.handOver,
            play(action) {
              setPlayedOn(frame);
              if (handOver !== undefined) presenter.attempt(link.playFor?.(handOver, action));
            },
          },
  };

  const hints = useHints(race);

  const isAsked = frame.prompt !== undefined || handOver !== undefined;
  useRaceSounds(screen.cues, frame, isAsked, pace);

  function controls(): ComponentChildren {
    if (headline && shown.isOver) {
      return (
        <Bar title={headline}>
          <ActionButton label="Results" onClick={() => setHidesResult(false)} />
          {hidesResult && props.afterwards(rules, frame)}
        </Bar>
      );
    }
    if (handOver !== undefined) {
      return (
        <Bar title={`Pass to ${names[handOver]}`} detail="Secrets stay hidden until they take the wheel.">
          <ActionButton
            tone="primary"
            label={`I am ${names[handOver]}`}
            onClick={() => presenter.attempt(link.takeSeat?.(handOver))}
          />
        </Bar>
      );
    }
    if (isOut && !result && !prompt && link.skipAhead) {
      return (
        <Bar title="Watching from the stands" detail="The bots are racing on.">
          <ActionButton tone="primary" label="Skip to the flag" onClick={() => presenter.attempt(link.skipAhead?.())} />
        </Bar>
      );
    }
    return undefined;
  }

  const shell: Shell = {
    title: screen.game.name,
    tools: (
      <>
        {props.tools}
        {props.allowsHints && hints.button}
        <IconButton
          icon="undo"
          label={frame.takeBack === 'withdraw' ? 'Withdraw' : 'Undo'}
          wide
          disabled={!frame.takeBack}
          onClick={() => presenter.attempt(link.takeBack())}
        />
        <Tools screen={screen} race={race} lines={lines}>
          {props.menu}
        </Tools>
      </>
    ),
    coach: hints.panel,
    commentary: <Commentary lines={lines} />,
    corner: link.skipAhead && pace > 0 && !isAsked && !isOut && !result && <Hurry onClick={() => presenter.hurry()} />,
    notices: (
      <>
        <Ticker lines={lines} since={story.length - frame.events.length} announcement={announce?.(race)} />
        {screen.tips && !result && <Tips tips={screen.tips} race={race} />}
        {props.notices}
        {problem && (
          <p class="problem" role="alert">
            {problem}
            <IconButton icon="close" label="Dismiss" onClick={() => presenter.dismiss()} />
          </p>
        )}
      </>
    ),
    controls: controls(),
  };

  return (
    <ShellContext.Provider value={shell}>
      <AdvisedContext.Provider value={hints.advised}>
        <screen.Race {...race} />
      </AdvisedContext.Provider>
      {result && headline && shown.isOver && !hidesResult && (
        <Dialog title={headline} wide={screen.hasWideResults} onClose={() => setHidesResult(true)}>
          <screen.Results {...race} result={result} />
          <div class="actions afterwards">{props.afterwards(rules, frame)}</div>
        </Dialog>
      )}
    </ShellContext.Provider>
  );
}

function Bar({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="control-bar">
      <Ask title={title}>{detail}</Ask>
      <div class="actions">{children}</div>
    </div>
  );
}
