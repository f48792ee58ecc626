import type { ComponentChildren, JSX } from 'preact';
import { wonBy } from '../../engine/words.ts';
import { listingOf } from '../games/index.ts';
import type { RaceSummary } from '../storage/saves.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function RaceRow({ race, children }: { race: RaceSummary; children?: ComponentChildren }): JSX.Element {
  const winners = race.result?.winners.map((seat) => race.drivers[seat].name);
  return (
    <div class="race-row">
      <span class="caption">
        <strong>{[listingOf(race.game).name, race.trackName].filter(Boolean).join(' · ')}</strong>
        <small>{`${winners ? wonBy(winners) : 'Under way'} · ${WHEN.format(race.playedAt)}`}</small>
      </span>
      <a class="button" href={`#/${race.result ? 'replay' : 'race'}/${race.id}`}>
        {race.result ? 'Replay' : 'Carry on'}
      </a>
      {children}
    </div>
  );
}
