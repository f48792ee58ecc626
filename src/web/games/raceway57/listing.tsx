import type { JSX } from 'preact';
import { StockCar } from '../../board/car-shapes.tsx';
import { LIVERIES } from '../../ui/livery.tsx';
import type { Listing } from '../listing.ts';
import { GRASS, SURFACES } from './looks.ts';

/** Each car's lane, and how many degrees round the turn it is. */
const PACK = [
  [0, 38],
  [2, 22],
  [1, 58],
  [3, 47],
  [4, 33],
];

/** A pack of stock cars in a turn. */
function Picture(): JSX.Element {
  const shades = [SURFACES.tires, SURFACES.tires, SURFACES.suspension, SURFACES.suspension, SURFACES.fuel];
  const shirts = ['#f2efe6', '#e2474f', '#4c8df0', '#ffd04a'];
  return (
    <svg viewBox="0.6 0.2 9 8.6" preserveAspectRatio="xMidYMid slice" fill="none">
      <rect x="-10" y="-10" width="30" height="30" fill="#7d8694" />
      <circle r="9.2" fill="#4a4e56" stroke="#f1f1ee" stroke-width="0.25" />
      <circle r="9.2" stroke="#1f5fc4" stroke-width="0.25" stroke-dasharray="1.2" />
      {[9.7, 10.1, 10.5, 10.9, 11.3, 11.7, 12.1, 12.5].flatMap((radius, row) =>
        shirts.map((shirt, at) => (
          <circle
            key={`${radius}${shirt}`}
            r={radius}
            stroke={shirt}
            stroke-width="0.24"
            stroke-linecap="round"
            stroke-dasharray="0 1.36"
            stroke-dashoffset={0.34 * (at + row * 1.4)}
          />
        )),
      )}
      <circle r="3.4" fill={GRASS} stroke="#ffd23f" stroke-width="0.3" />
      {shades.map(({ paint }, lane) => (
        <g key={lane} stroke-width="0.97">
          <circle r={4 + lane} stroke={paint} />
          <circle r={4 + lane} stroke="#15171b" stroke-dasharray="0.04 2" />
        </g>
      ))}
      {PACK.map(([lane, degrees], car) => (
        <g key={car} transform={`rotate(${degrees}) translate(${4 + lane}) rotate(-90) scale(1.15)`} fill="#000">
          <StockCar paint={LIVERIES[car].paint} />
          <circle cx="-0.08" r="0.2" fill="#fff" />
        </g>
      ))}
    </svg>
  );
}

export const raceway57Listing: Listing = {
  id: 'raceway57',
  name: 'Raceway 57',
  line: 'Stock cars on the oval. Roll or play a card, nurse your fuel and tires, and pit at just the right time.',
  players: '2 to 5',
  length: '10 min',
  Picture,
  rivals: ['rookie', 'pro', 'rookie'],
  load: () => import('./screen.ts'),
};
