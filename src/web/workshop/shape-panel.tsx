import type { JSX } from 'preact';
import { reversed } from '../../track/edit/lap.ts';
import { smooth } from '../../track/edit/shape.ts';
import type { TrackFile } from '../../track/file.ts';
import { importTrack, LAP_SPACES } from '../../track/import/index.ts';
import { lapOf } from '../../track/import/lap.ts';
import { lapLength } from '../../track/track.ts';
import { ChoiceField } from '../ui/fields.tsx';
import type { Bench } from './use-bench.ts';

export const REACHES = [
  { value: 4, label: 'Little' },
  { value: 8, label: 'Some' },
  { value: 16, label: 'Much' },
];

interface Props {
  bench: Bench;
  reach: number;
  onReach: (reach: number) => void;
}

export function ShapePanel({ bench: { file, design, track, edit }, reach, onReach }: Props): JSX.Element {
  function proposed(): TrackFile {
    const lap = lapOf([[...file.centreline, file.centreline[0]]]);
    const spaces = Math.max(LAP_SPACES.min, Math.min(LAP_SPACES.max, lapLength(track)));
    const { centreline, sections, marks } = importTrack({ lap, name: file.name, startsAtLine: true }, design, {
      spaces,
    }).file;
    return { ...file, centreline, sections, marks };
  }
  return (
    <>
      <p class="footnote">
        Drag the road. Spaces come and go as it stretches, and a road dragged over another crosses it.
      </p>
      <ChoiceField label="Road that follows" choices={REACHES} value={reach} onChange={onReach} />
      <div class="editor-buttons">
        <button type="button" class="button" onClick={() => edit(() => smooth(file))}>
          Ease the bends
        </button>
        <button type="button" class="button" onClick={() => edit(() => reversed(file, design))}>
          Reverse
        </button>
        <button type="button" class="button whole" onClick={() => edit(proposed)}>
          Lay new lanes and marks
        </button>
      </div>
    </>
  );
}
