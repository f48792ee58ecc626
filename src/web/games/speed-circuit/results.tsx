import type { JSX } from 'preact';
import { sum, upTo } from '../../../engine/lists.ts';
import { counted, ordinal } from '../../../engine/words.ts';
import { raceOf } from '../../../games/speed-circuit/options.ts';
import { pointsOf, runningOrder } from '../../../games/speed-circuit/scoring.ts';
import type { SpeedCircuit } from '../../../games/speed-circuit/types.ts';
import { CarBadge } from '../../ui/livery.tsx';
import type { ResultsProps } from '../screen.ts';
import { LapChart } from './lap-chart.tsx';
import { badgeOf } from './looks.ts';

export function SpeedCircuitResults({ rules, view, names, story, result }: ResultsProps<SpeedCircuit>): JSX.Element {
  const race = raceOf(rules.options);
  const order = runningOrder(race, view);
  const teams = upTo(view.teams.length)
    .map((seat) => ({ seat, cars: order.filter((car) => view.cars[car].seat === seat) }))
    .sort(
      (a, b) => result.scores[b.seat] - result.scores[a.seat] || order.indexOf(a.cars[0]) - order.indexOf(b.cars[0]),
    );
  return (
    <>
      <table class="score-table sc-points-table">
        <caption>{`Points after ${counted(view.turn, 'turn')} at ${race.options.track.name}`}</caption>
        <thead>
          <tr>
            <th>Team</th>
            <th>Finish</th>
            <th>Laps led</th>
            <th>Points</th>
          </tr>
        </thead>
        <tbody>
          {teams.map(({ seat, cars }) => (
            <tr key={seat}>
              <th>{names[seat]}</th>
              <td>
                {cars.map((car) => (
                  <span key={car} class="sc-finish">
                    <CarBadge {...badgeOf(view.cars, car)} />
                    {view.cars[car].status === 'out' ? 'Out' : ordinal(order.indexOf(car) + 1)}
                    <small>+{pointsOf(view, car).finish}</small>
                  </span>
                ))}
              </td>
              <td>+{sum(cars.map((car) => pointsOf(view, car).bonus))}</td>
              <td>
                <b>{result.scores[seat]}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <LapChart race={race} view={view} story={story} />
    </>
  );
}
