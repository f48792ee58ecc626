import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../engine/words.ts';
import { ratingsOf } from '../../../games/speed-circuit/garage.ts';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import type { Car, CarIndex, Event, Race, View } from '../../../games/speed-circuit/types.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { CarBadge } from '../../ui/livery.tsx';
import { LapChart } from './lap-chart.tsx';
import { badgeOf } from './looks.ts';
import { describeCar } from './teaching.ts';

/** The cars that fit across a phone. Of a larger field, the strip shows those round the car in the cockpit. */
const ABREAST = 10;

interface Props {
  race: Race;
  view: View;
  names: readonly string[];
  story: readonly Event[];
  /** The car in the cockpit. */
  watched?: CarIndex;
}

/** Its plot until it has moved, and its speed afterwards. */
function reading(view: View, car: Car, index: number): string {
  if (car.status === 'garage') return car.gridGroup > 0 ? `G${car.gridGroup}` : '';
  if (car.status !== 'running') return { spun: 'Spun', out: 'Out', finished: 'Flag' }[car.status];
  if (view.phase === 'plot' && car.plot > 0) return `›${car.plot}`;
  return `${view.queue.indexOf(index) > 0 ? car.plot : car.speed}`;
}

function Rows({ race, view, names, watched }: Props): JSX.Element {
  const order = runningOrder(race, view);
  if (view.turn === 0) order.sort((a, b) => view.cars[a].gridGroup - view.cars[b].gridGroup || a - b);
  const first = Math.max(0, Math.min(order.indexOf(watched ?? -1) - ABREAST / 2, order.length - ABREAST));
  return (
    <ol class={order.length > ABREAST ? 'sc-rows long' : 'sc-rows'} aria-label="Running order">
      {order.map((index, place) => {
        const car = view.cars[index];
        const build = car.topSpeed > 0 ? car.build : null;
        const isDamaged = car.brakeFailures + car.engineFailures > 0;
        const isThinking = view.phase === 'plot' && car.seat !== view.viewer && view.waitingOn.includes(car.seat);
        return (
          <li
            key={index}
            class={`${car.seat === view.viewer ? 'own' : ''} ${car.status} ${place < first || place >= first + ABREAST ? 'far' : ''}`}
            aria-current={index === watched}
            data-explain={describeCar(view, index, names)}
          >
            <b class="place">{view.turn > 0 ? place + 1 : ''}</b>
            <CarBadge {...badgeOf(view.cars, index)} />
            <span class="who">
              <strong>
                {names[car.seat]}
                {isDamaged && <em> damaged</em>}
              </strong>
              {build && (
                <small>
                  {[car.startSpeed, car.acceleration, car.deceleration, car.topSpeed].join('/')}
                  {race.options.wingedCars && ` ${capitalised(build.downforce)}`}
                </small>
              )}
            </span>
            {build && (
              <span class="stock">
                <span>
                  {car.wear} wear<span class="skill"> · {view.teams[car.seat].skill} skill</span>
                </span>
                <i style={{ '--left': `${(100 * car.wear) / Math.max(1, ratingsOf(race, build).wear)}%` }} />
              </span>
            )}
            <b class={`mph ${isThinking ? 'thinking' : ''}`}>{reading(view, car, index)}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** The timing tower. On a phone it is a strip, which opens in full when tapped. */
export function Tower(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const { view } = props;
  return (
    <div class="sc-tower">
      <div class="sc-strip">
        <Rows {...props} />
      </div>
      <button type="button" class="button" disabled={view.cars.length === 0} onClick={() => setOpen(true)}>
        <span>Timing and lap chart</span>
        <Icon name="forward" />
      </button>
      {isOpen && (
        <Dialog title="Timing" wide onClose={() => setOpen(false)}>
          <Rows {...props} />
          <small>Under each name: start speed / acceleration / brakes / top speed.</small>
          {view.turn > 0 && <LapChart {...props} />}
        </Dialog>
      )}
    </div>
  );
}
