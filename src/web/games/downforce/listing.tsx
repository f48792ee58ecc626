import type { JSX } from 'preact';
import { FormulaCar } from '../../board/car-shapes.tsx';
import type { Listing } from '../listing.ts';
import { PAINTS } from './looks.ts';

/** Each car's lane, and how many degrees round the bend it is. */
const PACK = [
  [1, 68],
  [2, 52],
  [0, 50],
  [1, 36],
  [2, 20],
  [0, 18],
];

/** Six cars at a betting line, in the city by night. */
function Picture(): JSX.Element {
  return (
    <svg viewBox="0.4 0.2 8.4 8" preserveAspectRatio="xMidYMid slice" fill="none">
      <rect x="-10" y="-10" width="30" height="30" fill="#171c2c" />
      <path
        d="M-1 1.3h20M-1 8.6h20M-1 6.6h20M-1 4.6h20"
        stroke="#36405f"
        stroke-width="1.6"
        stroke-dasharray="1.6 .4"
      />
      <circle r="5.5" stroke="#2f3750" stroke-width="4.8" />
      <circle r="7.2" stroke="#fff" stroke-width="0.45" />
      <circle r="7.2" stroke="#e0242f" stroke-width="0.45" stroke-dasharray="0.45" />
      <circle r="5.5" stroke="#c3c9d4" stroke-width="3.1" />
      {[0, 1, 2].map((lane) => (
        <circle key={lane} r={4.5 + lane} stroke="#59606d" stroke-width="0.96" stroke-dasharray="1.7 0.04" />
      ))}
      <path d="M4 0h3" transform="rotate(27)" stroke="#ffd23f" stroke-width="0.2" />
      {PACK.map(([lane, degrees], car) => (
        <g key={car} transform={`rotate(${degrees}) translate(${4.5 + lane}) rotate(-90) scale(1.1)`} fill="#000">
          <FormulaCar paint={PAINTS[car].paint} />
        </g>
      ))}
    </svg>
  );
}

export const downforceListing: Listing = {
  id: 'downforce',
  name: 'Downforce',
  line: 'Buy cars, bet in secret, and play cards that move everyone. The richest owner wins. With Danger Circuit.',
  players: '2 to 6',
  length: '15 min',
  Picture,
  rivals: ['rookie', 'pro', 'rookie'],
  load: () => import('./screen.ts'),
};
