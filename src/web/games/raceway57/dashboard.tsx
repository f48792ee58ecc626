import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import { counted } from '../../../engine/words.ts';
import { runningOrder } from '../../../games/raceway57/finish.ts';
import { isInOwnStall } from '../../../games/raceway57/pit-stop.ts';
import { hasFinished } from '../../../games/raceway57/position.ts';
import { FULL, GAUGE_NAMES, GAUGES, isLimping } from '../../../games/raceway57/resources.ts';
import type { Car, Gauge, Gauges, Race, View } from '../../../games/raceway57/types.ts';
import { Glyph, Icon } from '../../ui/icon.tsx';
import { CarBadge, LIVERIES } from '../../ui/livery.tsx';
import { GAUGE_GLYPHS } from './looks.ts';
import { describeCar, explainGauge, RED_LINE } from './teaching.ts';

const LOW = 2;

/** The arc of one of a dial's seven segments. */
function segment(index: number): string {
  const at = (step: number): string => {
    const angle = Math.PI * (0.85 + (1.3 * step) / FULL);
    return `${(22 + 18 * Math.cos(angle)).toFixed(1)} ${(22 + 18 * Math.sin(angle)).toFixed(1)}`;
  };
  return `M${at(index + 0.08)}A18 18 0 0 1 ${at(index + 0.92)}`;
}

const SEGMENTS = upTo(FULL).map(segment);

/** With `after`, it shows the reading that the choice in hand would leave. */
export function Dial({ gauge, level, after = level }: { gauge: Gauge; level: number; after?: number }): JSX.Element {
  const reading = after === level ? `${level}` : `${level}, then ${after}`;
  return (
    <span
      class={`r57-dial ${after <= LOW ? 'low' : ''} ${after === level ? '' : 'changes'}`}
      role="img"
      aria-label={`${GAUGE_NAMES[gauge]} ${reading}`}
      data-explain={explainGauge(gauge)}
    >
      <svg viewBox="0 0 44 33">
        {SEGMENTS.map((arc, index) => (
          <path
            key={arc}
            d={arc}
            class={index < Math.min(level, after) ? 'full' : index < Math.max(level, after) ? 'changing' : ''}
          />
        ))}
      </svg>
      <b>{after}</b>
      <span class="r57-gauge-name">
        <Glyph path={GAUGE_GLYPHS[gauge]} />
        <i>{gauge === 'suspension' ? 'Susp.' : GAUGE_NAMES[gauge]}</i>
      </span>
    </span>
  );
}

export function Dials({ car, after }: { car: Car; after?: Gauges }): JSX.Element {
  return (
    <div class="r57-dials">
      {GAUGES.map((gauge) => (
        <Dial key={gauge} gauge={gauge} level={car[gauge]} after={after?.[gauge]} />
      ))}
    </div>
  );
}

export function statusOf(race: Race, car: Car): string | undefined {
  if (car.wreck) return 'Wrecked';
  if (hasFinished(race, car)) return 'Finished';
  if (isInOwnStall(race, car)) return 'In the pit';
  return isLimping(car) ? 'Limping' : undefined;
}

interface Props {
  race: Race;
  view: View;
  names: readonly string[];
  /** The mover's gauges after the choice in hand. */
  after?: Gauges;
}

/** Every car's dashboard, in running order. */
export function Dashboards({ race, view, names, after }: Props): JSX.Element {
  const levels = view.phase.step === 'over' ? view.phase.order.map((car) => [car]) : runningOrder(race, view.cars);
  const order = levels.flat();
  return (
    <ol class="r57-dashboards" aria-label="Running order">
      {order.map((index) => {
        const car = view.cars[index];
        const isMoving = index === view.mover && view.phase.step !== 'over';
        const hand = view.hands[car.seat];
        const place = order.indexOf(levels.find((level) => level.includes(index))?.[0] ?? index) + 1;
        return (
          <li
            key={index}
            class={car.wreck ? 'wrecked' : ''}
            aria-current={isMoving}
            data-explain={describeCar(race.options, view, index, names)}
          >
            <div class="r57-driver">
              <b class="r57-place">{place}</b>
              <CarBadge livery={LIVERIES[index]} label={index + 1} />
              <strong>{names[car.seat]}</strong>
              <small class="wide-only">{statusOf(race, car) ?? `Pit ${car.pit}`}</small>
              {!race.options.dieOnly && (
                <span class="r57-held wide-only" title={counted(hand.size, 'card')}>
                  <Icon name="cards" />
                  {view.viewer === 'referee'
                    ? hand.cards?.map((card) => (card === 'wild' ? 'W' : card)).join(' ')
                    : hand.size}
                </span>
              )}
              <span
                class={`r57-red-line ${car.hasRedLine ? '' : 'spent'}`}
                role="img"
                aria-label={car.hasRedLine ? 'Red Line in hand' : 'Red Line spent'}
                data-explain={RED_LINE}
              >
                RL
              </span>
            </div>
            <Dials car={car} after={isMoving ? after : undefined} />
          </li>
        );
      })}
    </ol>
  );
}
