import type { JSX } from 'preact';
import type { Seat } from '../../engine/game.ts';
import type { Season } from '../../season/season.ts';
import { CarBadge, LIVERIES, type Livery } from '../ui/livery.tsx';

export function liveryOf(seat: Seat): Livery {
  return LIVERIES[seat % LIVERIES.length];
}

/** An initial, since a number would be taken for a place. */
export function EntrantBadge({ season, seat }: { season: Season; seat: Seat }): JSX.Element {
  const [initial] = season.entrants[seat].name.toUpperCase();
  return (
    <span aria-hidden="true">
      <CarBadge livery={liveryOf(seat)} label={initial} />
    </span>
  );
}
