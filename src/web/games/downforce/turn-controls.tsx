import type { JSX } from 'preact';
import { sameJson } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/words.ts';
import { carName } from '../../../games/downforce/commentary.ts';
import { describeMove } from '../../../games/downforce/move-words.ts';
import { type Action, HOME, type Play, type Race, type View } from '../../../games/downforce/types.ts';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Badge } from './pieces.tsx';
import type { Leg, Step } from './plan.ts';
import { explainPower } from './teaching.ts';
import type { Turn } from './use-turn.ts';

interface Props {
  race: Race;
  view: View;
  legal: readonly Action[];
  turn: Turn;
}

/** The bar above the hand while a card is chosen, planned and confirmed. */
export function TurnBar({ race, view, legal, turn }: Props): JSX.Element {
  const { plan, play, editing } = turn;
  if (!plan) return <Ask title="Play a card">It moves every car on it, top line first. Pick one to see how.</Ask>;
  const ways = turn.isGlance ? [] : legal.filter((way): way is Play => way.type === 'play' && way.card === play?.card);
  const hasChoice = plan.steps.some(turn.mayChange);
  const isOwnCard = view.active === view.viewer;
  return (
    <>
      <div class="df-plan">
        <ol class="df-legs" aria-label="What the card does">
          {plan.legs.map((leg, at) => (
            <LegChip key={at} leg={leg} isOwn={view.owners[leg.car] === view.viewer} turn={turn} />
          ))}
          {plan.legs.length === 0 && <li class="df-note">No car moves.</li>}
        </ol>
        <div class={editing ? 'df-options editing' : 'df-options'}>
          {editing ? (
            <LegOptions race={race} leg={editing} turn={turn} />
          ) : ways.length > 1 ? (
            <Ways race={race} ways={ways} turn={turn} />
          ) : (
            <span class="df-note">
              {plan.startsBetting && <b>Betting opens after this card. </b>}
              {turn.isGlance ? 'Click the card to choose it.' : hasChoice && 'Pick a line to change its route.'}
            </span>
          )}
        </div>
      </div>
      {editing && (
        <button type="button" class="button narrow-only df-back" onClick={() => turn.edit(undefined)}>
          Back to your hand
        </button>
      )}
      {(play || view.phase === 'resolve') && (
        <ActionButton
          tone="primary"
          label={play ? 'Play card' : isOwnCard ? 'Drive on' : 'Confirm'}
          onClick={turn.confirm}
        />
      )}
    </>
  );
}

function outcomeOf({ route, lost, finishes, power }: Leg): string {
  if (finishes) return 'finishes';
  if (lost > 0) return route.length === 1 ? 'boxed in' : `blocked, −${lost}`;
  if (route.length === 1) return 'stays put';
  return power ? capitalised(power) : '';
}

function LegChip({ leg, isOwn, turn }: { leg: Leg; isOwn: boolean; turn: Turn }): JSX.Element {
  const isOpen = turn.editing === leg;
  const steps = leg.route.length - 1;
  const canChange = turn.mayChange(leg.wild) || turn.mayChange(leg.step);
  return (
    <li>
      <button
        type="button"
        class={`df-leg ${leg.lost > 0 ? 'blocked' : ''} ${isOwn ? 'own' : ''}`}
        disabled={!canChange}
        aria-expanded={isOpen}
        aria-label={`${leg.wild ? 'Wild: ' : ''}${carName(leg.car)} moves ${steps} ${outcomeOf(leg)}`.trim()}
        onClick={() => turn.edit(isOpen ? undefined : leg)}
      >
        <Badge car={leg.car} />
        <b>
          {leg.wild && '★'}
          {steps}
        </b>
        <small>{outcomeOf(leg)}</small>
      </button>
    </li>
  );
}

/** Strategic's skips and Tricky's order. */
function Ways({ race, ways, turn }: { race: Race; ways: readonly Play[]; turn: Turn }): JSX.Element {
  return (
    <>
      {ways.map((way) => (
        <button
          key={`${way.skip} ${way.reversed}`}
          type="button"
          class="df-option df-way"
          aria-pressed={sameJson(way, turn.play)}
          onClick={() => turn.select(way)}
        >
          {way.skip === undefined ? (way.reversed ? 'Bottom up' : 'As printed') : 'Skip'}
          {way.skip !== undefined && <Badge car={race.lines[way.card][way.skip].car} />}
        </button>
      ))}
    </>
  );
}

function LegOptions({ race, leg, turn }: { race: Race; leg: Leg; turn: Turn }): JSX.Element {
  const option = (step: Step, action: Action, at: number): JSX.Element => (
    <button
      key={`${step.name} ${at}`}
      type="button"
      class="df-option"
      aria-pressed={action === step.action}
      onClick={() => turn.change(step, action)}
    >
      {action.type === 'move' ? describeMove(race, step.legal, action) : action.type === 'decline' && 'Stay put'}
      {action.type === 'follow' && 'Move up'}
      {'car' in action && <Badge car={action.car} />}
    </button>
  );
  return (
    <>
      {leg.power && !leg.wild && <p class="df-note narrow-only">{explainPower(race.options, leg.power)}</p>}
      {[leg.wild, leg.step].filter(turn.mayChange).map((step) => {
        const caption = step === leg.wild ? 'Wild for' : carName(leg.car);
        return (
          <div key={step.name} role="group" aria-label={caption}>
            <span class="df-note">{caption}</span>
            {furthestFirst(race, step.legal).map((action, at) => option(step, action, at))}
          </div>
        );
      })}
    </>
  );
}

/** Level moves go from left to right. Other answers keep their order, after the moves. */
function furthestFirst({ board: { track } }: Race, legal: readonly Action[]): Action[] {
  const rank = (action: Action): number => {
    if (action.type !== 'move') return Number.MAX_SAFE_INTEGER;
    return action.to === HOME ? 0 : track.stepsToLine[action.to] * track.size + track.extents[action.to].ref[1];
  };
  return legal.toSorted((a, b) => rank(a) - rank(b));
}
