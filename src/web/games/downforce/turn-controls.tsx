import type { JSX } from 'preact';
import { sameJson } from '../../../engine/json.ts';
import { capitalised } from '../../../engine/words.ts';
import { carName } from '../../../games/downforce/commentary.ts';
import { describeMove, sideOf } from '../../../games/downforce/move-words.ts';
import { type Action, HOME, type Play, type Race, type View } from '../../../games/downforce/types.ts';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { Badge } from './pieces.tsx';
import type { Leg, Step } from './plan.ts';
import { explainPower } from './teaching.ts';
import type { Turn } from './use-turn.ts';

export const BETTING_OPENS = 'Betting opens after this card';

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
      {plan.legs.map((leg, at) => (
        <Spoken key={at}>{describeLeg(race, leg)}</Spoken>
      ))}
      <Spoken>
        {plan.startsBetting ? BETTING_OPENS : editing?.power ? explainPower(race.options, editing.power) : ''}
      </Spoken>
      <div class="df-plan">
        <ol class="df-legs" aria-label="What the card does">
          {plan.legs.map((leg, at) => (
            <LegChip key={at} race={race} leg={leg} isOwn={view.owners[leg.car] === view.viewer} turn={turn} />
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

/** "Wild: Red moves 2, blocked, −3. Left." */
function describeLeg({ board }: Race, leg: Leg): string {
  const end = leg.route[leg.route.length - 1];
  const move = [`${carName(leg.car)} moves ${leg.route.length - 1}`, outcomeOf(leg)].filter(Boolean).join(', ');
  const where = leg.finishes ? '' : ` ${sideOf(board, end)}.`;
  return `${leg.wild ? 'Wild: ' : ''}${move}.${where}`;
}

function LegChip({ race, leg, isOwn, turn }: { race: Race; leg: Leg; isOwn: boolean; turn: Turn }): JSX.Element {
  const isOpen = turn.editing === leg;
  const steps = leg.route.length - 1;
  const canChange = turn.mayChange(leg.wild) || turn.mayChange(leg.step);
  return (
    <li class="df-leg-item">
      <button
        type="button"
        class={`df-leg ${leg.lost > 0 ? 'blocked' : ''} ${isOwn ? 'own' : ''}`}
        disabled={!canChange}
        aria-expanded={isOpen}
        data-explain={`${describeLeg(race, leg)} There is no choice to make here.`}
        onClick={() => turn.edit(isOpen ? undefined : leg)}
      >
        <span class="unseen">{describeLeg(race, leg)}</span>
        <Badge car={leg.car} isDecoration />
        <b class="df-steps" aria-hidden="true">
          {leg.wild && '★'}
          {steps}
        </b>
        <small class="df-outcome" aria-hidden="true">
          {outcomeOf(leg)}
        </small>
      </button>
    </li>
  );
}

/** Strategic's skips and Tricky's order. Pressing one again plays the card as printed. */
function Ways({ race, ways, turn }: { race: Race; ways: readonly Play[]; turn: Turn }): JSX.Element {
  return (
    <>
      {ways
        .filter(({ skip, reversed }) => skip !== undefined || reversed)
        .map((way) => {
          const isChosen = sameJson(way, turn.play);
          return (
            <button
              key={`${way.skip} ${way.reversed}`}
              type="button"
              class="df-option df-way"
              aria-pressed={isChosen}
              onClick={() => turn.select(isChosen ? { type: 'play', card: way.card } : way)}
            >
              {way.skip === undefined ? 'Bottom up' : 'Skip'}
              {way.skip !== undefined && <Badge car={race.lines[way.card][way.skip].car} />}
            </button>
          );
        })}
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
