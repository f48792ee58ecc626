import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { messageOf } from '../../engine/errors.ts';
import { compileTrack } from '../../track/compile.ts';
import type { TrackDesign } from '../../track/design.ts';
import type { TrackFile } from '../../track/file.ts';
import { type ImportSettings, importTrack, LAP_SPACES } from '../../track/import/index.ts';
import type { Outline } from '../../track/import/outline.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Switch } from '../ui/fields.tsx';
import { Problem } from '../ui/page.tsx';
import { BoardPicture } from './backdrop.tsx';
import { Stepper } from './stepper.tsx';

interface Props {
  outline: Outline;
  design: TrackDesign;
  onAccept: (track: TrackFile) => void;
  onClose: () => void;
}

const SPACES_A_STEP = 5;
/** Laying a circuit out takes long enough to feel, so it waits for a pause in the tapping. */
const PAUSE = 300;

/** Shows what an outline becomes, before anything is saved. */
export function ImportDialog({ outline, design, onAccept, onClose }: Props): JSX.Element {
  const [settings, setSettings] = useState<ImportSettings>({});
  const [laid, setLaid] = useState(settings);
  useEffect(() => {
    const timer = setTimeout(() => setLaid(settings), PAUSE);
    return () => clearTimeout(timer);
  }, [settings]);
  const { made, picture, problem } = useMemo(() => {
    try {
      const imported = importTrack(outline, design, laid);
      const isLonger = imported.spaces > (laid.spaces ?? Infinity);
      return {
        made: imported,
        picture: <BoardPicture track={compileTrack(imported.file)} />,
        problem: isLonger ? `This circuit needs ${imported.spaces} spaces to fit.` : undefined,
      };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [outline, design, laid]);
  const spaces = settings.spaces ?? made?.spaces ?? LAP_SPACES.min;
  return (
    <Dialog title={outline.name} wide onClose={onClose}>
      <div class="import-picture" aria-busy={laid !== settings}>
        {picture}
      </div>
      <Problem>{problem}</Problem>
      <Stepper
        label="Spaces a lap"
        hint="More spaces keep more of the shape"
        value={spaces}
        step={SPACES_A_STEP}
        {...LAP_SPACES}
        onChange={(next) => setSettings({ ...settings, spaces: next })}
      />
      <Switch
        label="Race it the other way"
        checked={settings.reverse === true}
        onChange={(reverse) => setSettings({ ...settings, reverse })}
      />
      <div class="actions">
        <button
          type="button"
          class="button primary"
          disabled={!made || laid !== settings}
          onClick={() => made && onAccept(made.file)}
        >
          Open in the editor
        </button>
      </div>
    </Dialog>
  );
}
