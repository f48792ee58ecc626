import type { JSX } from 'preact';
import { upTo } from '../../../engine/lists.ts';
import { capitalised, counted } from '../../../engine/words.ts';
import { BETS } from '../../../games/downforce/board.ts';
import { money } from '../../../games/downforce/commentary.ts';
import { accountOf, prizeFor } from '../../../games/downforce/money.ts';
import { isHome, stepsLeft } from '../../../games/downforce/position.ts';
import type { Car, Race, View } from '../../../games/downforce/types.ts';
import { Icon } from '../../ui/icon.tsx';
import { powerText } from '../../../games/downforce/power-text.ts';
import { Badge } from './pieces.tsx';

export interface SheetProps {
  race: Race;
  view: View;
  names: readonly string[];
}

/** Keeps itself through the race. Rivals' bets are locked until the end. */
export function ScoreSheet({ race, view, names, seats }: SheetProps & { seats?: readonly number[] }): JSX.Element {
  const { options } = race;
  return (
    <table
      class="score-table df-sheet"
      aria-label="Score sheet"
      data-explain="The most money wins: prizes for your cars, plus bets that come off, less your winning bids."
    >
      <thead>
        <tr>
          <th>In $M</th>
          <th>Prizes</th>
          {upTo(BETS).map((bet) => (
            <th key={bet}>Bet {bet + 1}</th>
          ))}
          <th>Bids</th>
          <th>Total</th>
        </tr>
      </thead>
      <tbody>
        {(seats ?? upTo(options.players)).map((seat) => {
          const { prizes, bets, bids, total } = accountOf(options, view, seat);
          const { handSize, pile } = view.seats[seat];
          const power = view.powers[seat];
          const isRacing = view.phase === 'card' || view.phase === 'resolve';
          return (
            <tr key={seat} aria-current={isRacing && seat === view.active}>
              <th>
                {names[seat]}
                {power && <small title={powerText(options, power)}>{capitalised(power)}</small>}
                {view.phase !== 'over' && <small>{counted(handSize + pile, 'card')}</small>}
              </th>
              <td>{prizes}</td>
              {upTo(BETS).map((bet) => (
                <td key={bet}>
                  <BetCell view={view} car={view.bets.at(bet)?.picks[seat]} payout={bets[bet]} />
                </td>
              ))}
              <td>{bids > 0 ? `−${bids}` : 0}</td>
              <td>
                <b>{total < 0 ? `−${-total}` : total}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function BetCell({ view, car, payout }: { view: View; car: Car | null | undefined; payout: number }): JSX.Element {
  if (car === undefined) return <small>·</small>;
  if (car === null) {
    return (
      <span class="df-bet" role="img" aria-label="Secret">
        <Icon name="lock" />
      </span>
    );
  }
  return (
    <span class="df-bet">
      <Badge car={car} />
      {(isHome(view, car) || view.phase === 'over') && (payout > 0 ? `+${payout}` : '–')}
    </span>
  );
}

/** How far a car has to go, or what it has won. */
export function progressOf({ board, options }: Race, view: View, car: Car): string {
  const place = view.finished.indexOf(car);
  if (place >= 0) return options.beginner ? 'Home' : `Home, ${money(prizeFor(options, place))}`;
  return view.phase === 'over' && !options.beginner ? 'Stalled' : `${stepsLeft(board, view, car)} to go`;
}
