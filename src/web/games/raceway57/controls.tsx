import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { seededChance } from '../../../engine/chance.ts';
import { lockOn } from '../../../games/raceway57/choices.ts';
import { possibleExchanges } from '../../../games/raceway57/pit-stop.ts';
import { RESOURCES } from '../../../games/raceway57/resources.ts';
import type { Action, Card, Gauges, Race, Raceway57 } from '../../../games/raceway57/types.ts';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { Die } from '../../ui/die.tsx';
import type { RaceProps } from '../screen.ts';
import { Dials } from './dashboard.tsx';
import { audienceOf, Hand } from './hand.tsx';
import { describeStop, MoveButtons } from './move-controls.tsx';
import type { MovePlan } from './move-plan.ts';
import { DiscardControls, ServiceControls } from './pit-controls.tsx';
import { questionFor } from './question.ts';
import { cardsOf } from './teaching.ts';

/** A card that has been pointed at but not yet played. */
export interface Opening {
  action: Action;
  /** Its place in the hand. */
  at: number;
}

interface Props extends RaceProps<Raceway57> {
  race: Race;
  plan?: MovePlan;
  after?: Gauges;
  opening?: Opening;
  onOpen(opening: Opening | undefined): void;
}

/** A car whose resources are all this high opens its pit turn on leaving rather than on service. */
const READY_TO_LEAVE = 5;

export function Controls(props: Props): JSX.Element {
  const { race, view, prompt, play } = props;
  const { phase } = view;
  const car = view.cars[view.mover];
  const cards = cardsOf(view);
  const [leaves, setLeaves] = useState(RESOURCES.every((resource) => car[resource] >= READY_TO_LEAVE));
  const canService = prompt?.legal.some(({ type }) => type === 'service') === true;

  if (prompt && canService && !leaves) {
    const exchanges = possibleExchanges(props.rules.fromView(view, seededChance(0)), car.seat);
    return (
      <ServiceControls
        race={race}
        car={car}
        cards={cards}
        legal={prompt.legal}
        exchanges={exchanges}
        play={play}
        onLeave={() => setLeaves(true)}
      />
    );
  }
  if (prompt && phase.step === 'exchange') {
    return (
      <DiscardControls
        title="Exchange cards"
        detail="Tap any to give up. Your hand is refilled."
        cards={cards}
        legal={prompt.legal}
        play={play}
      />
    );
  }
  if (prompt && phase.step === 'discard') {
    return (
      <DiscardControls
        title="One car left"
        detail="Tap cards to give up until three remain."
        cards={cards}
        legal={prompt.legal}
        play={play}
      />
    );
  }
  const stay = (): void => {
    props.onOpen(undefined);
    setLeaves(false);
  };
  return <Driving {...props} cards={cards} onStay={canService ? stay : undefined} />;
}

function Driving(props: Props & { cards: readonly Card[]; onStay?: () => void }): JSX.Element {
  const { race, view, names, prompt, plan, opening, cards, play, onOpen } = props;
  const { phase } = view;
  const legal = prompt?.legal ?? [];
  const find = (type: Action['type'], card?: Card): Action | undefined =>
    legal.find((action) => action.type === type && (!('card' in action) || action.card === card));
  const hurt = phase.step === 'damage' && prompt ? phase : undefined;
  // The car whose dashboard and locks matter to the viewer: the one in question, else their next to move.
  const inTurn = view.cars.map((_, after) => (view.mover + after) % view.cars.length);
  const own = hurt?.car ?? inTurn.find((car) => view.cars[car].seat === view.viewer && !view.cars[car].wreck);
  const { title, detail } = questionFor(race, props, plan);

  function lockWords(card: Card): string | undefined {
    if (own === undefined) return undefined;
    const lock = lockOn(race, { cars: view.cars, mover: own }, card);
    if (lock === 'position') return audienceOf(card).words;
    if (!lock || (card === 'wild' && hurt)) return undefined;
    return lock === 'limping' ? 'Not while limping' : 'Not on first move';
  }

  const canPayWithWild = plan?.selected.moves.some(({ wild }) => wild) === true;
  function pick(at: number): void {
    if (opening?.at === at) return onOpen(undefined);
    if (cards[at] === 'wild' && canPayWithWild) return plan?.toggleWild();
    const action = find('card', cards[at]) ?? find('swap', cards[at]);
    if (action) onOpen({ action, at });
  }

  const picked = [
    opening?.at ?? -1,
    plan?.usesWild ? cards.findLastIndex((card, at) => card === 'wild' && at !== opening?.at) : -1,
  ];
  const swap = opening?.action.type === 'card' ? find('swap', opening.action.card) : undefined;
  const [roll, limp, pass, wild, takeDamage] = (['roll', 'limp', 'pass', 'wild', 'take-damage'] as const).map((type) =>
    find(type),
  );
  const isFatal = hurt && view.cars[hurt.car].chassis <= hurt.points;

  return (
    <div class="control-bar r57-driving">
      <Ask title={title}>{detail}</Ask>
      <Spoken>{plan && describeStop(race, plan, plan.selected, plan.move)}</Spoken>
      {own !== undefined && (
        <div class="r57-own narrow-only">
          <Dials car={view.cars[own]} after={props.after} />
        </div>
      )}
      <Hand
        cards={cards}
        picked={picked}
        lockOn={lockWords}
        canPick={(card) =>
          (card === 'wild' && canPayWithWild) || (find('card', card) ?? find('swap', card)) !== undefined
        }
        onPick={pick}
      />
      <div class="actions">
        {props.onStay && <ActionButton key="stay" label="Stay for service" onClick={props.onStay} />}
        {opening && <ActionButton key="back" label="Back" onClick={() => onOpen(undefined)} />}
        {swap && opening && (
          <ActionButton
            key="swap"
            label="Swap it"
            detail="and move 2"
            onClick={() => onOpen({ ...opening, action: swap })}
          />
        )}
        {plan && <MoveButtons race={race} view={view} names={names} plan={plan} />}
        {roll && !plan && (
          <button key="roll" type="button" class="button action primary r57-roll" data-next onClick={() => play(roll)}>
            <span aria-hidden="true">
              <Die face={5} />
            </span>
            Roll
          </button>
        )}
        {limp && !plan && (
          <ActionButton key="limp" tone="primary" label="Limp out" onClick={() => onOpen({ action: limp, at: -1 })} />
        )}
        {pass && (
          <ActionButton key="pass" tone="primary" label="Pass" detail="Nowhere to go" onClick={() => play(pass)} />
        )}
        {takeDamage && (
          <ActionButton
            key="damage"
            tone={wild ? undefined : 'primary'}
            label="Take the damage"
            detail={isFatal ? 'This wrecks the car' : `−${hurt?.points} Chassis`}
            onClick={() => play(takeDamage)}
          />
        )}
        {wild && (
          <ActionButton key="wild" tone="primary" label="Play a Wild" detail="No damage" onClick={() => play(wild)} />
        )}
      </div>
    </div>
  );
}
