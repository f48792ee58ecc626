import type { JSX } from 'preact';
import type { Scoring } from '../../engine/scoring.ts';
import type { TrackFile } from '../../track/file.ts';
import type { GameScreen } from '../games/screen.ts';
import { Select } from '../ui/fields.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { listDrafts } from '../workshop/drafts.ts';

/** A track as a calendar names it: a built-in one by its id, and any other whole. */
export interface Venue {
  name: string;
  track: string | TrackFile;
}

export async function tracksFor({ game, tracks = [] }: GameScreen): Promise<Venue[]> {
  const drafts = await listDrafts(game.id);
  return [
    ...tracks.map(({ id, name }) => ({ name, track: id })),
    ...drafts.map((track) => ({ name: `${track.name} (yours)`, track })),
  ];
}

interface Props {
  scoring: Scoring;
  /** How many rounds come before these, and cannot be changed. */
  from: number;
  venues: readonly Venue[];
  calendar: readonly Venue[];
  onChange: (calendar: Venue[]) => void;
}

export function CalendarFields({ scoring, from, venues, calendar, onChange }: Props): JSX.Element {
  const choices = venues.map((venue) => ({ value: venue, label: venue.name }));
  const word = scoring.roundName.toLowerCase();
  return (
    <>
      {calendar.map((venue, at) => (
        <div key={at} class="seat calendar-field">
          <span class="round-number">{from + at + 1}</span>
          <Select
            label={`Track for ${word} ${from + at + 1}`}
            choices={choices}
            value={venue}
            onChange={(next) => onChange(calendar.with(at, next))}
          />
          <IconButton
            icon="close"
            label={`Remove ${word} ${from + at + 1}`}
            disabled={from + calendar.length <= 1}
            onClick={() => onChange(calendar.toSpliced(at, 1))}
          />
        </div>
      ))}
      {from + calendar.length < scoring.maxRounds && (
        <button
          type="button"
          class="button"
          onClick={() => onChange([...calendar, venues[(from + calendar.length) % venues.length]])}
        >
          <Icon name="plus" />
          Add a {word}
        </button>
      )}
    </>
  );
}
