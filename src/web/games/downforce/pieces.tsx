import type { JSX } from 'preact';
import { capitalised } from '../../../engine/words.ts';
import { carName } from '../../../games/downforce/commentary.ts';
import { powerText } from '../../../games/downforce/power-text.ts';
import type { Car, Card, Options, Power, Race } from '../../../games/downforce/types.ts';
import { type CarShape, FormulaCar } from '../../board/car-shapes.tsx';
import { paintOf } from './looks.ts';

export function Badge({ car, isDecoration }: { car: Car | null; isDecoration?: boolean }): JSX.Element {
  const { paint, ink, letter } = paintOf(car);
  return (
    <span
      class="car-badge df-badge"
      style={{ background: paint, color: ink }}
      role="img"
      aria-label={carName(car)}
      aria-hidden={isDecoration}
    >
      {letter}
    </span>
  );
}

/** On the board a car stands on a plate of its own colour, which shows from afar and keeps Black off the asphalt. */
export const RaceCar: CarShape = ({ paint }) => (
  <>
    <path
      d="M-.7-.4H.42Q.76-.34.76 0T.42.4H-.7Z"
      fill={paint}
      stroke="#fff"
      stroke-width="0.06"
      stroke-linejoin="round"
    />
    <g transform="scale(.92)">
      <FormulaCar paint={paint} />
    </g>
  </>
);

export function CarPicture({ paint }: { paint: string }): JSX.Element {
  return (
    <svg class="df-car" viewBox="-0.75 -0.45 1.5 0.95" aria-hidden="true">
      <FormulaCar paint={paint} />
    </svg>
  );
}

interface FaceProps {
  race: Pick<Race, 'lines'>;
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
            <CarPicture paint="#fff" />
            <i>{letter}</i>
          </span>
        );
      })}
    </span>
  );
}

export function PowerCard({ options, power }: { options: Options; power: Power }): JSX.Element {
  return (
    <span class="df-power" data-explain="A power works for all its owner's cars. If you win several, you keep one.">
      <b>{capitalised(power)}</b>
      <span>{powerText(options, power)}</span>
    </span>
  );
}
