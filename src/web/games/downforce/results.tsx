import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import { ordinal } from '../../../engine/words.ts';
import { money } from '../../../games/downforce/commentary.ts';
import { raceOf } from '../../../games/downforce/options.ts';
import { carsOf, isHome, runningOrder } from '../../../games/downforce/position.ts';
import type { Car, Downforce } from '../../../games/downforce/types.ts';
import { Podium } from '../../race/podium.tsx';
import type { ResultsProps } from '../screen.ts';
import { ownerName, PAINTS } from './looks.ts';
import { Badge } from './pieces.tsx';
import { progressOf, ScoreSheet } from './score-sheet.tsx';

export function DownforceResults({ rules, view, names, result }: ResultsProps<Downforce>): JSX.Element {
  const race = raceOf(rules.options);
  const order = runningOrder(race.board, view);
  const bestCar = (seat: number): Car => order.find((car) => carsOf(view, seat).includes(car)) ?? order[0];
  const seats = upTo(names.length).sort(
    (a, b) => result.scores[b] - result.scores[a] || order.indexOf(bestCar(a)) - order.indexOf(bestCar(b)),
  );
  const placings = seats.slice(0, race.options.beginner ? undefined : 3).map((seat) => ({
    name: names[seat],
    livery: PAINTS[bestCar(seat)],
    label: PAINTS[bestCar(seat)].letter,
    note: race.options.beginner ? progressOf(race, view, bestCar(seat)) : money(result.scores[seat]),
  }));
  const isTied = !race.options.beginner && result.scores[seats[0]] === result.scores[seats[1]];
  return (
    <div class="df-results">
      <Podium placings={placings} />
      {isTied && (
        <p class="footnote">{`Level on money, so the best-placed car wins it for ${names[result.winners[0]]}.`}</p>
      )}
      <ol class="df-finishers" aria-label="How the cars finished">
        {order.map((car, at) => (
          <li key={car}>
            <Badge car={car} />
            <b>{isHome(view, car) || race.options.beginner ? ordinal(at + 1) : 'Stalled'}</b>
            <small>{ownerName(view, car, names)}</small>
          </li>
        ))}
      </ol>
      {!race.options.beginner && <ScoreSheet race={race} view={view} names={names} seats={seats} />}
    </div>
  );
}
