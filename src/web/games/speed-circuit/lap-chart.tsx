import type { JSX } from 'preact';
import { runningOrder } from '../../../games/speed-circuit/scoring.ts';
import type { CarIndex, Event, Race, View } from '../../../games/speed-circuit/types.ts';
import { badgeOf } from './looks.ts';

const ROW = 22;
const WIDTH = 520;
const SIDE = 42;

/** The order as each turn began, and the turns in which the leader completed a lap. */
function historyOf(story: readonly Event[]): { orders: CarIndex[][]; lapEnds: number[] } {
  const orders: CarIndex[][] = [];
  const lapEnds: number[] = [];
  const finishers: CarIndex[] = [];
  for (const event of story) {
    if (event.type === 'grid') orders.push(event.order);
    else if (event.type === 'plots' && event.turn > 1) orders.push([...finishers, ...event.order]);
    else if (event.type === 'finish') finishers.push(event.car);
    else if (event.type === 'lap' && event.place === 1) lapEnds.push(orders.length);
  }
  return { orders, lapEnds };
}

/** Every car's place, turn by turn. A line that stops short is a retirement. */
export function LapChart({ race, view, story }: { race: Race; view: View; story: readonly Event[] }): JSX.Element {
  const { orders, lapEnds } = historyOf(story);
  const now = runningOrder(race, view).filter((car) => view.cars[car].status !== 'out');
  const columns = [...orders, now];
  const x = (turn: number): number => SIDE + ((WIDTH - SIDE - 14) * turn) / Math.max(1, columns.length - 1);
  const y = (place: number): number => 30 + place * ROW;
  const height = y(view.cars.length) - 8;
  const summary = view.cars.map(
    (car, index) => `car ${index + 1} from ${car.gridPlace} to ${now.indexOf(index) + 1 || 'out'}`,
  );
  return (
    <svg
      class="sc-lap-chart"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={`Places: ${summary.join(', ')}`}
    >
      {[0, ...lapEnds].map((turn, lap) => (
        <g key={lap}>
          <path d={`M${x(turn)} 18V${height}`} stroke="var(--line)" />
          <text x={x(turn) + 10} y="12" text-anchor="end">
            {lap === 0 ? 'Grid' : `Lap ${lap}`}
          </text>
        </g>
      ))}
      {view.cars.map((car, index) => {
        const { livery, label } = badgeOf(view.cars, index);
        const points = columns.flatMap((order, turn) =>
          order.includes(index) ? [[x(turn), y(order.indexOf(index))]] : [],
        );
        return (
          <g key={index}>
            <text x="16" y={y(index) + 4} text-anchor="end">
              {index + 1}
            </text>
            <polyline
              points={points.join(' ')}
              fill="none"
              stroke={livery.paint}
              stroke-width={car.seat === view.viewer ? 4 : 2}
              stroke-dasharray={view.cars[index - 1]?.seat === car.seat ? '6 3' : undefined}
              stroke-linejoin="round"
            />
            {[...points.slice(0, 1), ...points.slice(-1)].map(([across, down], end) => (
              <g key={end} transform={`translate(${across} ${down})`} opacity={end && car.status === 'out' ? 0.6 : 1}>
                <circle r="9.5" fill={livery.paint} />
                <text class="number" y="4.5" text-anchor="middle" style={{ fill: livery.ink }}>
                  {label}
                </text>
              </g>
            ))}
          </g>
        );
      })}
    </svg>
  );
}
