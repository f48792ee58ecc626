import type { JSX } from 'preact';
import { FormulaCar } from '../../board/car-shapes.tsx';
import { Lettering } from '../../board/lettering.tsx';
import { Trees } from '../../board/scenery.tsx';
import { LIVERIES } from '../../ui/livery.tsx';
import type { Listing } from '../listing.ts';
import { CREAM, landscapeOf, paintFor } from './looks.ts';

const LIMITS = [60, 80, 100];
/** Each car's lane, and how many degrees round the corner it is. */
const PACK = [
  [0, 26],
  [2, 41],
  [1, 56],
];
const RADIUS = 5;

/** Three cars in a corner, among its limits. */
function Picture(): JSX.Element {
  const land = landscapeOf('');
  const at = (lane: number, degrees: number): string => `rotate(${degrees}) translate(${RADIUS + lane})`;
  return (
    <svg viewBox="0.6 0.2 9 8.6" preserveAspectRatio="xMidYMid slice" fill="none">
      <rect x="-10" y="-10" width="30" height="30" fill={land.ground} />
      <circle r={RADIUS + 1.4} stroke="#ecd9a4" stroke-width="4.8" />
      <circle r={RADIUS + 1} stroke={CREAM} stroke-width="3.5" />
      <circle r={RADIUS + 1} stroke="#d8343c" stroke-width="3.5" stroke-dasharray="0.4" />
      {LIMITS.map((limit, lane) => (
        <g key={limit}>
          <circle r={RADIUS + lane} stroke={paintFor(limit)} stroke-width="1.02" />
          {[11, 26, 41, 56, 71].map((degrees) => (
            <g key={degrees}>
              <path d="M-.5 0h1" transform={at(lane, degrees + 7.5)} stroke="#ffffff60" stroke-width="0.04" />
              <g transform={`${at(lane, degrees)} rotate(${-degrees})`}>
                <Lettering size={0.55} fill={CREAM}>
                  {PACK.some((car) => car[0] === lane && car[1] === degrees) ? '' : limit}
                </Lettering>
              </g>
            </g>
          ))}
        </g>
      ))}
      {PACK.map(([lane, degrees], car) => (
        <g key={car} transform={`${at(lane, degrees)} rotate(-90) scale(1.2)`} fill="#000">
          <FormulaCar paint={LIVERIES[[2, 1, 8][car]].paint} />
        </g>
      ))}
      <Trees
        shades={land.trees}
        at={[
          [9, 5],
          [8.2, 6.6],
          [9.5, 6.4],
          [1.6, 1.8],
        ]}
      />
    </svg>
  );
}

export const speedCircuitListing: Listing = {
  id: 'speed-circuit',
  name: 'Speed Circuit',
  line: 'Grand prix racing by nerve and arithmetic. Build your cars, plot each speed in secret, and brake as late as you dare.',
  players: '1 to 12',
  length: '15 min',
  Picture,
  rivals: ['rookie', 'pro', 'rookie'],
  load: () => import('./screen.ts'),
};
