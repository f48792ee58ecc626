import type { JSX } from 'preact';
import { counted } from '../../../engine/words.ts';
import { carName } from '../../../games/raceway57/commentary.ts';
import { hasFinished } from '../../../games/raceway57/position.ts';
import { raceOf } from '../../../games/raceway57/race.ts';
import { seriesStandings } from '../../../games/raceway57/series.ts';
import type { Car, Race, Raceway57, View } from '../../../games/raceway57/types.ts';
import { Podium } from '../../race/podium.tsx';
import { LIVERIES } from '../../ui/livery.tsx';
import type { ResultsProps } from '../screen.ts';

export function finishingOrder({ phase }: View): readonly number[] {
  return phase.step === 'over' ? phase.order : [];
}

function noteOn(race: Race, car: Car): string {
  if (car.wreck) return 'Wrecked';
  if (hasFinished(race, car)) return `${race.board.pastLine[car.space]} past the line`;
  const lapsDown = race.options.laps - car.lap;
  return lapsDown > 0
    ? `${counted(lapsDown, 'lap')} to go`
    : `${counted(race.board.track.stepsToLine[car.space], 'space')} short`;
}

export function Raceway57Results({ rules: { options }, view, names, story }: ResultsProps<Raceway57>): JSX.Element {
  const race = raceOf(options);
  const order = finishingOrder(view);
  const legs = [...options.earlierLegs, order];
  const placings = order.map((car) => ({
    name: names[view.cars[car].seat],
    livery: LIVERIES[car],
    label: car + 1,
    note: noteOn(race, view.cars[car]),
  }));
  const wasPhotoFinish = story.some((event) => event.type === 'roll-off' && event.purpose === 'photo-finish');
  return (
    <>
      <p class="footnote">{`${counted(view.round, 'round')} at ${options.track.name}${wasPhotoFinish ? ', decided by a photo finish' : ''}.`}</p>
      <Podium placings={placings} />
      {options.legs > 1 && (
        <table class="score-table">
          <caption>
            {legs.length < options.legs
              ? `The series after ${legs.length} of ${options.legs} legs`
              : 'The series: final standings'}
          </caption>
          <thead>
            <tr>
              <th>Driver</th>
              <th>Places</th>
              <th>Total (lowest wins)</th>
            </tr>
          </thead>
          <tbody>
            {seriesStandings(legs).map(({ car, places, total }) => (
              <tr key={car}>
                <th>{carName(options, car, names)}</th>
                <td>{places.join(' + ')}</td>
                <td>{total}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
