import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameJson } from '../../engine/json.ts';
import { scoringOf } from '../../season/season.ts';
import { loadScreen } from '../games/index.ts';
import { CalendarFields, tracksFor, type Venue } from './calendar-fields.tsx';
import { ChangeDialog, type DialogProps } from './change-dialog.tsx';

export function CalendarDialog(props: DialogProps): JSX.Element | null {
  const { season } = props;
  const from = season.rounds.filter(({ race, result }) => race ?? result).length;
  const [venues, setVenues] = useState<Venue[]>();
  const [calendar, setCalendar] = useState<Venue[]>([]);

  async function load(): Promise<void> {
    const offered = await tracksFor(await loadScreen(season.game));
    const planned = season.rounds.slice(from).map(({ track, venue }) => {
      const known = offered.find((one) => sameJson(one.track, track));
      // A track from another browser's workshop is not among those offered.
      return known ?? offered[offered.push({ name: venue, track } as Venue) - 1];
    });
    setCalendar(planned);
    setVenues(offered);
  }
  useEffect(() => void load().catch(props.onClose), []);

  if (!venues) return null;
  const tracks = calendar.map(({ track }) => track);
  return (
    <ChangeDialog {...props} title="The rounds to come" action="Save" changes={[{ type: 'reschedule', from, tracks }]}>
      <CalendarFields
        scoring={scoringOf(season)}
        from={from}
        venues={venues}
        calendar={calendar}
        onChange={setCalendar}
      />
    </ChangeDialog>
  );
}
