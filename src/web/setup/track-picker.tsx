import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameJson } from '../../engine/json.ts';
import type { TrackFile } from '../../track/file.ts';
import { boundsOf, pathThrough } from '../board/paths.ts';
import { listDrafts } from '../workshop/drafts.ts';

interface Props {
  tracks: readonly TrackFile[];
  chosen: unknown;
  /** A built-in track's id, or the whole file of the player's own, which then travels in the race's options. */
  onChange: (track: string | TrackFile) => void;
}

export function TrackPicker({ tracks, chosen, onChange }: Props): JSX.Element {
  const [drafts, setDrafts] = useState<readonly TrackFile[]>();
  const { game } = tracks[0];
  useEffect(() => void listDrafts(game).then(setDrafts, () => setDrafts([])), [game]);
  const own = typeof chosen === 'object' && chosen !== null ? (chosen as TrackFile) : undefined;
  // A choice that was remembered may have been edited or deleted since.
  useEffect(() => {
    const latest = drafts?.find(({ id }) => id === own?.id);
    if (own && drafts && !sameJson(latest, own)) onChange(latest ?? tracks[0].id);
  }, [drafts]);
  // One scale for ours, so that a longer track looks longer.
  const widest = Math.max(...tracks.map((track) => boundsOf(track.centreline, 0).width));
  return (
    <fieldset class="panel">
      <legend>Track</legend>
      {[...tracks, ...(drafts ?? [])].map((track) => {
        const isOurs = tracks.includes(track);
        return (
          <label key={track.id} class="track-choice">
            <input
              class="unseen"
              type="radio"
              name="track"
              checked={track.id === (own?.id ?? chosen)}
              onChange={() => onChange(isOurs ? track.id : track)}
            />
            <TrackOutline track={track} width={isOurs ? widest : undefined} />
            <span class="caption">
              {track.name}
              <small>{isOurs ? track.about : 'From your workshop'}</small>
            </span>
          </label>
        );
      })}
      <p class="footnote">
        The built-in layouts are our own, not the printed boards. <a href="#/workshop">Make a track</a>
      </p>
    </fieldset>
  );
}

export function TrackOutline({
  track,
  width = boundsOf(track.centreline, 0).width,
}: {
  track: TrackFile;
  width?: number;
}): JSX.Element {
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
