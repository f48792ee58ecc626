import type { JSX } from 'preact';
import { capitalised } from '../../../engine/words.ts';
import { carName } from '../../../games/downforce/commentary.ts';
import type { Car, Card, Options, Power, Race } from '../../../games/downforce/types.ts';
import { FormulaCar } from '../../board/car-shapes.tsx';
import { paintOf, powerText } from './looks.ts';

export function Badge({ car }: { car: Car | null }): JSX.Element {
  const { paint, ink, letter } = paintOf(car);
  return (
    <span class="car-badge df-badge" style={{ background: paint, color: ink }} role="img" aria-label={carName(car)}>
      {letter}
    </span>
  );
}

export function CarPicture({ car }: { car: Car | null }): JSX.Element {
  return (
    <svg class="df-car" viewBox="-0.75 -0.45 1.5 0.95" aria-hidden="true">
      <FormulaCar paint={paintOf(car).paint} />
    </svg>
  );
}

interface FaceProps {
  race: Race;
  card: Card;
  /** The one line to pick out, if any. */
  lit?: number;
  skipped?: number;
}

export function CardFace({ race, card, lit, skipped }: FaceProps): JSX.Element {
  const lines = race.lines[card];
  return (
    <span class={`df-card lines-${lines.length}`} aria-hidden="true">
      {lines.map(({ car, value }, line) => {
        const { paint, ink, letter } = paintOf(car);
        const look = line === skipped ? 'skipped' : lit === undefined || lit === line ? '' : 'dim';
        return (
          <span
            key={line}
            class={`df-line ${look} ${car === null ? 'wild' : ''}`}
            style={{ '--paint': paint, color: ink }}
          >
            <b>{value}</b>
            <CarPicture car={car} />
            <i>{letter}</i>
          </span>
        );
      })}
    </span>
  );
}

export function PowerCard({ options, power }: { options: Options; power: Power }): JSX.Element {
  return (
    <span class="df-power">
      <b>{capitalised(power)}</b>
      <span>{powerText(options, power)}</span>
    </span>
  );
}
