import type { JSX } from 'preact';
import type { Listing } from '../listing.ts';
import { RallyCar } from './car.tsx';
import { Scenery } from './scenery.tsx';

function Picture(): JSX.Element {
  return (
    <svg viewBox="470 170 660 430" preserveAspectRatio="xMidYMax slice">
      <svg width="1600" height="600">
        <Scenery tags={['gravel', 'mountain']} seed={4} />
      </svg>
      <g transform="translate(650 432) rotate(-5 150 110)">
        <RallyCar damage={0} troubles={[]} hasLampsOn={false} />
      </g>
    </svg>
  );
}

export const rallyListing: Listing = {
  id: 'rally',
  name: 'Rally',
  line: 'One car, one crew, three Days. Commit your cards in secret, say what little you may, and get to the finish together.',
  players: '2 to 4',
  length: '15 min',
  Picture,
  rivals: ['pro', 'pro'],
  load: () => import('./screen.ts'),
};
