import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../../engine/json.ts';
import { best, sum } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { servicePoints } from '../../../games/raceway57/pit-stop.ts';
import { GAUGE_NAMES, GAUGES, RESOURCES } from '../../../games/raceway57/resources.ts';
import type { Action, Car, Card, Gauge, Gauges, Race } from '../../../games/raceway57/types.ts';
import { ActionButton, Ask } from '../../race/layout.tsx';
import { Spoken } from '../../race/narrator.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { Dial } from './dashboard.tsx';
import { Hand } from './hand.tsx';

function usePicks(cards: readonly Card[]): { picked: number[]; given: Card[]; toggle: (at: number) => void } {
  const [picked, setPicked] = useState<number[]>([]);
  return {
    picked,
    given: cards.filter((_, at) => picked.includes(at)),
    toggle: (at) => setPicked(picked.includes(at) ? picked.filter((other) => other !== at) : [...picked, at]),
  };
}

interface ServiceProps {
  race: Race;
  car: Car;
  cards: readonly Card[];
  legal: readonly Action[];
  /** The exchanges that the rules will offer once the repairs are made. */
  exchanges: readonly Action[];
  play(...actions: Action[]): void;
  onLeave(): void;
}

/** The repairs and the exchange of cards, made with one confirmation. */
export function ServiceControls({ race, car, cards, legal, exchanges, play, onLeave }: ServiceProps): JSX.Element {
  const possible = legal.flatMap((action) => (action.type === 'service' ? [action.repairs] : []));
  const [repairs, setRepairs] = useState(() => best(possible, (each) => evenness(car, each)));
  const { picked, given, toggle } = usePicks(cards);
  const spare = servicePoints(race.options) - sum(GAUGES.map((gauge) => repairs[gauge]));
  const exchange: Action = { type: 'discard', cards: given };
  const canExchange = exchanges.some((action) => sameJson(action, exchange));
  const stepper = (gauge: Gauge, by: number): JSX.Element => {
    const next = possible.find((each) => sameJson(each, { ...repairs, [gauge]: repairs[gauge] + by }));
    const label = `${by > 0 ? 'More' : 'Less'} ${GAUGE_NAMES[gauge]}`;
    return (
      <IconButton
        icon={by > 0 ? 'plus' : 'minus'}
        label={label}
        disabled={!next}
        onClick={() => next && setRepairs(next)}
      />
    );
  };
  return (
    <div class="control-bar r57-service">
      <Ask title="Pit stop">
        {spare > 0
          ? `${counted(spare, 'point')} to spare. `
          : `All ${servicePoints(race.options)} points are placed: take one off to move it. `}
        {!race.options.dieOnly && 'Tap cards to swap them for new.'}
      </Ask>
      <Spoken>{GAUGES.map((gauge) => `${GAUGE_NAMES[gauge]} to ${car[gauge] + repairs[gauge]}`).join(', ')}</Spoken>
      <div class="r57-repairs">
        {GAUGES.map((gauge) => (
          <div key={gauge}>
            <Dial gauge={gauge} level={car[gauge]} after={car[gauge] + repairs[gauge]} />
            {stepper(gauge, -1)}
            {stepper(gauge, 1)}
          </div>
        ))}
      </div>
      <Hand cards={cards} picked={picked} onPick={toggle} />
      <div class="actions">
        <ActionButton label="Leave the pit" onClick={onLeave} />
        <ActionButton
          tone="primary"
          label="Service"
          detail={
            !canExchange
              ? 'Too many cards'
              : given.length > 0
                ? `Exchange ${counted(given.length, 'card')}`
                : 'Takes this turn'
          }
          disabled={!canExchange}
          onClick={() => play({ type: 'service', repairs }, exchange)}
        />
      </div>
    </div>
  );
}

/** The share-out shown to begin with: every point used, on the emptiest resources before the Chassis. */
function evenness(car: Car, repairs: Gauges): number {
  return (
    sum(RESOURCES.map((gauge) => Math.sqrt(car[gauge] + repairs[gauge]))) + Math.sqrt(car.chassis + repairs.chassis) / 2
  );
}

interface DiscardProps {
  title: string;
  detail: string;
  cards: readonly Card[];
  legal: readonly Action[];
  play(action: Action): void;
}

export function DiscardControls({ title, detail, cards, legal, play }: DiscardProps): JSX.Element {
  const { picked, given, toggle } = usePicks(cards);
  const action = legal.find((each) => sameJson(each, { type: 'discard', cards: given }));
  return (
    <div class="control-bar">
      <Ask title={title}>{detail}</Ask>
      <Hand cards={cards} picked={picked} onPick={toggle} />
      <div class="actions">
        <ActionButton
          tone="primary"
          label={given.length > 0 ? `Give up ${counted(given.length, 'card')}` : 'Keep them'}
          disabled={!action}
          onClick={() => action && play(action)}
        />
      </div>
    </div>
  );
}
