import type { ComponentChildren, JSX } from 'preact';
import { ordinal } from '../../../engine/words.ts';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import type { CarIndex } from '../../../games/speed-circuit/types.ts';
import { Spoken } from '../../race/narrator.tsx';
import { CarBadge } from '../../ui/livery.tsx';
import type { Asking } from './decision.ts';
import { badgeOf } from './looks.ts';
import { DIALS, whereabouts } from './teaching.ts';

interface Props {
  scene: Pick<Asking, 'race' | 'view' | 'names'>;
  car: CarIndex;
  title: string;
  detail: string;
  /** The answers. */
  children?: ComponentChildren;
}

/** A question about one car, under that car's instruments. */
export function Cockpit({ scene: { race, view, names }, car: index, title, detail, children }: Props): JSX.Element {
  const car = view.cars[index];
  const readings: [keyof typeof DIALS, number][] = [
    [car.speed > 0 ? 'Speed' : 'Start', car.speed || car.startSpeed],
    ['Accel', car.acceleration],
    ['Brakes', car.deceleration],
    ['Top', car.topSpeed],
    ['Wear', car.wear],
    ['Skill', view.teams[car.seat].skill],
  ];
  const place = view.turn > 0 ? `, ${ordinal(runningOrder(race, view).indexOf(index) + 1)} of ${view.cars.length}` : '';
  return (
    <div class="sc-cockpit">
      <h2>
        <CarBadge {...badgeOf(view.cars, index)} />
        <span data-spoken>{title}</span>
      </h2>
      <small>
        {names[car.seat]}
        {place}
      </small>
      <dl>
        {readings.map(([name, value]) => (
          <div key={name} data-explain={DIALS[name]}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Spoken>{`Car ${index + 1}${place}, ${car.wear} wear. ${view.turn > 0 ? whereabouts(race, car) : ''}`}</Spoken>
      <p data-spoken>{detail}</p>
      <div class="sc-answers">{children}</div>
    </div>
  );
}
