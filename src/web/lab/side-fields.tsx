import type { ComponentChildren, JSX } from 'preact';
import { SideTag } from '../../lab/page/marks.tsx';
import { SIDES } from '../../lab/wording.ts';
import type { TrackFile } from '../../track/file.ts';
import { rulesChoices, type SavedRules } from '../storage/house-rules.ts';
import { Select } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';

/** Both are ids. */
export interface SideChoice {
  track?: string;
  rules: string;
}

interface Props {
  /** Which of two. Absent when there is no comparison. */
  side?: number;
  choice: SideChoice;
  tracks: readonly TrackFile[];
  allRules: readonly SavedRules[];
  onChange: (choice: SideChoice) => void;
  onRemove: () => void;
}

export function SideFields({ side, choice, tracks, allRules, onChange, onRemove }: Props): JSX.Element {
  const name = side === undefined ? '' : ` ${SIDES[side]}`;
  return (
    <div class="lab-side">
      {side !== undefined && <SideTag side={side} />}
      {tracks.length > 0 && (
        <Labelled label="Track">
          <Select
            label={`Track${name}`}
            choices={tracks.map(({ id, name: label }) => ({ value: id, label }))}
            value={choice.track}
            onChange={(track) => onChange({ ...choice, track })}
          />
        </Labelled>
      )}
      <Labelled label="Rules">
        <Select
          label={`Rules${name}`}
          choices={rulesChoices(allRules)}
          value={choice.rules}
          onChange={(rules) => onChange({ ...choice, rules })}
        />
      </Labelled>
      {side !== undefined && <IconButton icon="close" label={`Remove${name}`} onClick={onRemove} />}
    </div>
  );
}

export function Labelled({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <label class="lab-field">
      <small>{label}</small>
      {children}
    </label>
  );
}
