import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RaceProps, Tip } from '../games/screen.ts';
import { readPreference, usePreference, writePreference } from '../storage/preferences.ts';
import { Switch } from '../ui/fields.tsx';
import { Note } from './note.tsx';

const SEEN = 'tipsSeen';

/** One tip at a time, when its rule first matters. It stays until it is closed or the player has made that decision. */
export function Tips({ tips, race }: { tips: readonly Tip[]; race: RaceProps }): JSX.Element | null {
  const [isOn, setOn] = usePreference('tips', true);
  const [shown, setShown] = useState<{ tip: Tip; promptId?: number; isClosed?: true }>();
  const promptId = race.prompt?.id;

  useEffect(() => {
    if (!isOn) return;
    // A tip given between turns waits for the player's next decision, and goes with that.
    if (shown && shown.promptId === undefined && !shown.isClosed) return setShown({ ...shown, promptId });
    if (shown && promptId !== undefined && shown.promptId === promptId) return;
    const seen = readPreference<string[]>(SEEN, []);
    const nameOf = ({ id }: Tip): string => `${race.rules.game}.${id}`;
    const tip = tips.find((candidate) => !seen.includes(nameOf(candidate)) && candidate.when(race));
    if (tip) writePreference(SEEN, [...seen, nameOf(tip)]);
    setShown(tip && { tip, promptId });
  }, [race.view, promptId, isOn]);

  if (!isOn || !shown || shown.isClosed) return null;
  return (
    <Note title="Tip" text={shown.tip.text} onClose={() => setShown({ ...shown, isClosed: true })}>
      <button type="button" class="link" onClick={() => setOn(false)}>
        Turn tips off
      </button>
    </Note>
  );
}

export function TipsSwitch(): JSX.Element {
  const [isOn, setOn] = usePreference('tips', true);
  function change(on: boolean): void {
    if (on) writePreference(SEEN, []);
    setOn(on);
  }
  return (
    <Switch
      label="Tips"
      hint="Each rule as it first matters. Turning them on starts afresh"
      checked={isOn}
      onChange={change}
    />
  );
}
