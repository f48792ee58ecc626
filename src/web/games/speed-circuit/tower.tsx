import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { capitalised } from '../../../engine/words.ts';
import { ratingsOf } from '../../../games/speed-circuit/garage.ts';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import type { Car, CarIndex, Event, Race, View } from '../../../games/speed-circuit/types.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { CarBadge } from '../../ui/livery.tsx';
import { LapChart } from './lap-chart.tsx';
import { badgeOf } from './looks.ts';
import { describeCar } from './teaching.ts';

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
  return (
    <ol class="sc-rows" aria-label="Running order">
      {order.map((index, place) => {
        const car = view.cars[index];
        const build = car.topSpeed > 0 ? car.build : null;
        const isDamaged = car.brakeFailures + car.engineFailures > 0;
        const isThinking = view.phase === 'plot' && car.seat !== view.viewer && view.waitingOn.includes(car.seat);
        return (
          <li
            key={index}
            class={`${car.seat === view.viewer ? 'own' : ''} ${car.status}`}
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

/** The timing tower. On a phone it is a strip, and the button opens it in full with the lap chart. */
export function Tower(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const strip = useRef<HTMLDivElement>(null);
  // A large field does not fit, so the car in the cockpit is kept in view.
  useEffect(() => {
    strip.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [props.view.turn, props.watched]);
  return (
    <div class="sc-tower">
      <div ref={strip} class="sc-strip" tabIndex={0} role="group" aria-label="Timing tower">
        <Rows {...props} />
      </div>
      <button type="button" class="button" disabled={props.view.turn === 0} onClick={() => setOpen(true)}>
        Lap chart
      </button>
      {isOpen && (
        <Dialog title="Lap chart" wide onClose={() => setOpen(false)}>
          <LapChart {...props} />
          <Rows {...props} />
        </Dialog>
      )}
    </div>
  );
}
