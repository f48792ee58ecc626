import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { GameScreen, RaceProps } from '../games/screen.ts';
import { Dialog } from '../ui/dialog.tsx';
import { ChoiceField } from '../ui/fields.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Manual } from '../ui/manual.tsx';
import { Commentary, type Line } from './commentary.tsx';
import { PACES, usePace } from './pace.ts';
import { PositionOnDemand } from './position.tsx';
import { SoundSwitch } from './sounds.tsx';
import { TipsSwitch } from './tips.tsx';

interface Props {
  screen: GameScreen;
  race: RaceProps;
  lines: readonly Line[];
  /** More for the menu. */
  children?: ComponentChildren;
}

/** The rules and the menu, which every race and replay has at its top right. */
export function Tools({ screen, race, lines, children }: Props): JSX.Element {
  const [open, setOpen] = useState<'rules' | 'menu'>();
  const [pace, setPace] = usePace();
  const close = (): void => setOpen(undefined);
  return (
    <>
      {screen.describePosition && <PositionOnDemand describe={() => screen.describePosition?.(race) ?? []} />}
      <IconButton icon="book" label="Rules" wide onClick={() => setOpen('rules')} />
      <IconButton icon="menu" label="Menu" wide onClick={() => setOpen('menu')} />
      {open === 'rules' && (
        <Dialog title="How to play" wide onClose={close}>
          <Manual html={screen.howToPlay} />
        </Dialog>
      )}
      {open === 'menu' && (
        <Dialog title="Menu" onClose={close}>
          <ChoiceField label="Pace" hint="How fast moves are shown" choices={PACES} value={pace} onChange={setPace} />
          <SoundSwitch />
          <TipsSwitch />
          {screen.Settings && <screen.Settings drivers={race.drivers} />}
          {children}
          <div class="narrow-only">
            <Commentary lines={lines} />
          </div>
        </Dialog>
      )}
    </>
  );
}
