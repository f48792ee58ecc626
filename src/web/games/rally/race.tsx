import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised } from '../../../engine/words.ts';
import { isOver } from '../../../games/rally/actions.ts';
import { dayOf } from '../../../games/rally/days.ts';
import { conditionsOf, demandOf } from '../../../games/rally/demand.ts';
import { rallyOf } from '../../../games/rally/options.ts';
import type { Event, RallyGame } from '../../../games/rally/types.ts';
import { ActionButton, RaceLayout } from '../../race/layout.tsx';
import type { RaceProps } from '../screen.ts';
import { Controls } from './controls.tsx';
import { Crew } from './crew.tsx';
import { Draft, useOrdering } from './draft.tsx';
import { forecastOf } from './forecast.ts';
import { Gauges } from './gauges.tsx';
import { Panel } from './panel.tsx';
import './cards.css';
import './crew.css';
import './paperwork.css';
import './rally.css';
import { Reasons, Reveal, useAddingUp, VERDICTS } from './reveal.tsx';
import { Road } from './road.tsx';
import { useSelection } from './selection.ts';

const CONSEQUENCES: readonly Event['type'][] = ['momentum', 'damage', 'fault', 'repaired', 'dawn', 'finish'];

export function RallyRace(props: RaceProps<RallyGame>): JSX.Element {
  const { rules, view, events, story, names, waitingOn, prompt, pace } = props;
  const rally = useMemo(() => rallyOf(rules.options), [rules]);
  const selection = useSelection(rally, props);
  const ordering = useOrdering(view);

  // A player keeps the reveal in front of them until they have read it, while the bots talk on behind it.
  const revealAt = story.findLastIndex(({ type }) => type === 'reveal');
  const isFresh = revealAt >= story.length - events.length;
  const [readUpTo, setReadUpTo] = useState(isFresh ? -1 : revealAt);
  const isSeated = typeof view.viewer === 'number';
  const revealed = story[revealAt];
  const attempt =
    revealed?.type === 'reveal' && (isSeated || props.handOver ? revealAt > readUpTo : isFresh)
      ? revealed.attempt
      : undefined;
  const [shown, isAddedUp] = useAddingUp(rally, attempt, pace);

  const isDrafting = !attempt && view.route.length === view.leg;
  const leg = attempt?.leg ?? view.leg;
  const conditions = attempt ?? conditionsOf(view, view.route[leg] ?? view.draft[0] ?? view.route.at(-1) ?? 0);
  const isBetweenStages = view.phase === 'repair' || isOver(view);
  const mine = view.phase === 'redraw' ? [] : selection.cards;
  const isWhole = !isSeated || (view.phase !== 'redraw' && selection.commit !== undefined);
  const forecast = forecastOf(rally, view, demandOf(rally, conditions), mine, isWhole);
  const since = story.slice(revealAt + 1).filter(({ type }) => CONSEQUENCES.includes(type));
  // The meters and the route wait for the sum, so as not to give the result away.
  const [settled, settle] = useState(view);
  if (settled !== view && (!attempt || isAddedUp)) settle(view);

  return (
    <RaceLayout
      subtitle={`${capitalised(rally.options.talk)} talk`}
      status={
        isOver(view) && (!attempt || isAddedUp)
          ? 'Finish'
          : `Day ${dayOf(rally, leg) + 1} · Stage ${leg + 1}/${rally.stageCount}`
      }
      stage={
        <div class="rally rally-stage">
          <Road
            rally={rally}
            view={attempt && !isAddedUp ? settled : view}
            leg={leg}
            conditions={conditions}
            isDrafting={isDrafting}
          >
            {attempt && <Reveal rally={rally} attempt={attempt} names={names} shown={shown} isDone={isAddedUp} />}
          </Road>
          {!attempt && view.draft.length > 0 && (
            <Draft rally={rally} view={view} ordering={prompt && view.phase === 'order' ? ordering : undefined} />
          )}
          {!attempt && !isDrafting && !isBetweenStages && <Gauges forecast={forecast} isSeated={isSeated} />}
        </div>
      }
      standings={<Crew rally={rally} view={view} names={names} waitingOn={waitingOn} attempt={attempt} />}
      controls={
        attempt ? (
          <Panel
            title={isAddedUp ? VERDICTS[attempt.outcome] : 'Adding up…'}
            echo="all"
            cards={isAddedUp && <Reasons rally={rally} race={props} at={revealAt} />}
            detail={isAddedUp && since.map((event) => rules.comment(event, names)).join(' ')}
          >
            {isSeated && !isOver(view) && (
              <ActionButton tone="primary" label="Continue" onClick={() => setReadUpTo(revealAt)} />
            )}
          </Panel>
        ) : (
          <Controls {...props} rally={rally} selection={selection} forecast={forecast} ordering={ordering} />
        )
      }
    />
  );
}
