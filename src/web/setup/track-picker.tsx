import type { JSX } from 'preact';
import type { TrackFile } from '../../track/file.ts';
import { boundsOf, pathThrough } from '../board/paths.ts';

interface Props {
  tracks: readonly TrackFile[];
  chosen: unknown;
  onChange: (id: string) => void;
}

export function TrackPicker({ tracks, chosen, onChange }: Props): JSX.Element {
  // One scale for all, so that a longer track looks longer.
  const widest = Math.max(...tracks.map((track) => boundsOf(track.centreline, 0).width));
  return (
    <fieldset class="panel">
      <legend>Track</legend>
      {tracks.map((track) => (
        <label key={track.id} class="track-choice">
          <input
            class="unseen"
            type="radio"
            name="track"
            checked={track.id === chosen}
            onChange={() => onChange(track.id)}
          />
          <TrackOutline track={track} width={widest} />
          <span class="caption">
            {track.name}
            <small>{track.about}</small>
          </span>
        </label>
      ))}
      <p class="footnote">These layouts are our own, not the printed boards.</p>
    </fieldset>
  );
}

function TrackOutline({ track, width }: { track: TrackFile; width: number }): JSX.Element {
  const road = width / 14;
  const box = boundsOf(track.centreline, road);
  const spare = width + 2 * road - box.width;
  const [x, y] = track.centreline[0];
  return (
    <svg viewBox={`${box.x - spare / 2} ${box.y} ${box.width + spare} ${box.height}`} aria-hidden="true">
      <path
        d={`${pathThrough(track.centreline)}Z`}
        fill="none"
        stroke="currentColor"
        stroke-width={road}
        stroke-linejoin="round"
      />
      <circle cx={x} cy={y} r={road * 0.8} fill="var(--text)" />
    </svg>
  );
}
