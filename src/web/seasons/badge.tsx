import type { JSX } from 'preact';
import type { Seat } from '../../engine/game.ts';
import { CarBadge, LIVERIES, type Livery } from '../ui/livery.tsx';

export function liveryOf(seat: Seat): Livery {
  return LIVERIES[seat % LIVERIES.length];
}

export function EntrantBadge({ seat }: { seat: Seat }): JSX.Element {
  return (
    <span aria-hidden="true">
      <CarBadge livery={liveryOf(seat)} label={seat + 1} />
    </span>
  );
}
