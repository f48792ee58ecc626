import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { goTo } from '../navigation.ts';
import { ActionButton } from '../race/layout.tsx';

/** What follows a round of a season, in place of a rematch. */
export function StandingsButton({ where, id }: { where: 'local' | 'online'; id: string }): JSX.Element {
  useEffect(() => {
    // Counted now, in case the race is deleted before its season is next opened.
    if (where === 'local') void import('./local-link.ts').then(({ localSeason }) => localSeason(id).look());
  }, []);
  return <ActionButton tone="primary" label="Standings" onClick={() => goTo(`seasons/${where}/${id}`)} />;
}
