import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { capitalised } from '../../../engine/words.ts';
import { powerOfCar, runningOrder } from '../../../games/downforce/position.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ownerName } from './looks.ts';
import { Badge, PowerCard } from './pieces.tsx';
import { progressOf, ScoreSheet, type SheetProps } from './score-sheet.tsx';
import { explainCar, payoutsInWords } from './teaching.ts';

export function Standings(props: SheetProps): JSX.Element {
  const { race, view, names } = props;
  const [isOpen, setOpen] = useState(false);
  const isUnsold = (car: number): boolean => view.phase === 'auction' && !view.sales.some((sale) => sale.car === car);
  return (
    <div class="df-standings">
      <ol aria-label="Running order">
        {runningOrder(race.board, view).map((car) => {
          const power = powerOfCar(view, car);
          return (
            <li
              key={car}
              class={view.owners[car] === view.viewer ? 'own' : undefined}
              data-explain={explainCar(race, view, car, names)}
            >
              <Badge car={car} />
              <strong>{isUnsold(car) ? 'For sale' : ownerName(view, car, names)}</strong>
              <small class="wide-only">{power && capitalised(power)}</small>
              <span class="wide-only">{progressOf(race, view, car)}</span>
            </li>
          );
        })}
      </ol>
      {!race.options.beginner && (
        <>
          <div class="wide-only">
            <ScoreSheet {...props} />
          </div>
          <button type="button" class="button" aria-label="Powers and payouts" onClick={() => setOpen(true)}>
            <span class="narrow-only">$</span>
            <span class="wide-only">Powers and payouts</span>
          </button>
        </>
      )}
      {isOpen && (
        <Dialog title="Score sheet" onClose={() => setOpen(false)}>
          <ScoreSheet {...props} />
          <p class="df-note df-payouts">{payoutsInWords(race.options)}</p>
          <ul class="df-power-list">
            {view.powers.map(
              (power, seat) =>
                power && (
                  <li key={power}>
                    <small>{names[seat]}</small>
                    <PowerCard options={race.options} power={power} />
                  </li>
                ),
            )}
          </ul>
        </Dialog>
      )}
    </div>
  );
}
