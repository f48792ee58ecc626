import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sum, upTo } from '../../../engine/lists.ts';
import { capitalised, listed } from '../../../engine/words.ts';
import { MAX_DAMAGE } from '../../../games/rally/attempt.ts';
import { effectsText, eventText, signed } from '../../../games/rally/card-text.ts';
import { type Card, STATS } from '../../../games/rally/card-types.ts';
import { dayOf } from '../../../games/rally/days.ts';
import { demandOf, holdsOnStage, tagsOn } from '../../../games/rally/demand.ts';
import { MAX_MOMENTUM } from '../../../games/rally/momentum.ts';
import type { Conditions, Rally, View } from '../../../games/rally/types.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { RallyCar } from './car.tsx';
import { Numbers, Tags } from './cards.tsx';
import { DAMAGE, explainStage, MOMENTUM, ROUTE, stakesOf } from './explanations.ts';
import { Scenery } from './scenery.tsx';
import { SumTable } from './sum-table.tsx';

function Route({ rally, view, leg }: { rally: Rally; view: View; leg: number }): JSX.Element {
  return (
    <div
      class="rally-route"
      role="img"
      data-explain={ROUTE}
      aria-label={`Day ${dayOf(rally, leg) + 1}, Stage ${leg + 1} of ${rally.stageCount}`}
    >
      {rally.days.map((count, day) => (
        <div key={day} style={{ flexGrow: count }}>
          <b>{`Day ${day + 1}`}</b>
          {upTo(count).map((step) => {
            const at = sum(rally.days.slice(0, day)) + step;
            const outcome = view.attempts.findLast((attempt) => attempt.leg === at)?.outcome;
            const marks = { exact: '★', cleared: '✓', failed: '✕' };
            return at === leg ? (
              <svg key={at} viewBox="10 20 295 125">
                <RallyCar damage={0} troubles={[]} hasLampsOn={false} />
              </svg>
            ) : (
              <span key={at} class={outcome} title={rally.cards.stages[view.route[at]]?.name}>
                {outcome ? marks[outcome] : at + 1}
              </span>
            );
          })}
        </div>
      ))}
      <i />
    </div>
  );
}

function Meter({ name, value, most, text }: { name: string; value: number; most: number; text: string }): JSX.Element {
  return (
    <div
      class={`rally-meter ${name.toLowerCase()}`}
      role="img"
      aria-label={`${name} ${value} of ${most}`}
      data-explain={text}
    >
      <b>{`${name} ${value}`}</b>
      {upTo(most).map((pip) => (
        <span key={pip} class={pip < value ? 'on' : ''} />
      ))}
    </div>
  );
}

interface Props {
  rally: Rally;
  view: View;
  leg: number;
  conditions: Conditions;
  /** The Day's order is still being settled, so there is no Stage to show. */
  isDrafting: boolean;
  /** Laid over the scenery. */
  children?: ComponentChildren;
}

/** The Stage as it looks from the roadside, with all that bears on it. */
export function Road({ rally, view, leg, conditions, isDrafting, children }: Props): JSX.Element {
  const [isExplained, explain] = useState(false);
  const { cards } = rally;
  const stage = cards.stages[conditions.stage];
  const event = cards.events[conditions.event];
  const tags = tagsOn(rally, conditions.stage, conditions.event);
  const demand = demandOf(rally, conditions);
  const bites = (fault: Card): boolean =>
    isDrafting || cards.faults[fault].effects.some(({ when }) => holdsOnStage(when, demand));
  const troubles = conditions.faults.map((fault) => {
    const [effect] = cards.faults[fault].effects;
    return effect?.kind === 'total' ? effect.stat : 'cockpit';
  });
  const changes = (stats: readonly number[]): string =>
    listed(STATS.flatMap((stat, at) => (stats[at] === 0 ? [] : [`${signed(stats[at])} ${capitalised(stat)}`])));
  const notes = (
    <>
      <span class="event">
        <b>{event.name}</b> <span>{eventText(event)}</span>
      </span>
      {conditions.faults.map((fault, at) => (
        <span key={at} class={bites(fault) ? 'fault' : 'fault idle'}>
          <b>{cards.faults[fault].name}</b> <span>{effectsText(cards.faults[fault].effects)}</span>
        </span>
      ))}
      {changes(conditions.easing) && (
        <span class="help">
          <b>{`Retry: needs ${changes(conditions.easing)}`}</b>
        </span>
      )}
      {changes(conditions.boosts) && (
        <span class="help">
          <b>{`Boost: ${changes(conditions.boosts)}`}</b>
        </span>
      )}
    </>
  );
  const stakes = stakesOf(rally, stage).map((line) => <span key={line}>{line}</span>);
  return (
    <div class="rally-road">
      <Scenery key={leg} tags={tags} seed={conditions.stage} />
      <svg class="rally-car" viewBox="0 0 320 146" aria-hidden="true">
        <RallyCar key={leg} damage={view.damage} troubles={troubles} hasLampsOn={tags.includes('night')} />
      </svg>
      <Route rally={rally} view={view} leg={leg} />
      <div class="rally-plate" data-explain={isDrafting ? undefined : explainStage(rally, stage)}>
        <b>{isDrafting ? `D${view.events.length}` : `SS${leg + 1}`}</b>
        <h2>{isDrafting ? 'Planning the Day' : stage.name}</h2>
        {!isDrafting && (
          <>
            <div>
              <Tags tags={tags} />
              <Numbers of={stage} />
            </div>
            <p>{stakes}</p>
          </>
        )}
      </div>
      <div class="rally-meters" data-explain={`${DAMAGE} ${MOMENTUM}`}>
        <Meter name="Damage" value={view.damage} most={MAX_DAMAGE} text={DAMAGE} />
        <Meter name="Momentum" value={view.momentum} most={MAX_MOMENTUM} text={MOMENTUM} />
      </div>
      <button type="button" class="rally-notes" title="The Event and Faults in full" onClick={() => explain(true)}>
        {notes}
      </button>
      {children}
      {isExplained && (
        <Dialog title={isDrafting ? 'The Event and Faults' : stage.name} onClose={() => explain(false)}>
          <div class="rally rally-explained">
            <div class="rally-notes">{notes}</div>
            {!isDrafting && <SumTable rally={rally} conditions={conditions} />}
            {!isDrafting && <p>{stakes}</p>}
          </div>
        </Dialog>
      )}
    </div>
  );
}
