import type { JSX } from 'preact';
import { usePreference } from '../../storage/preferences.ts';
import { Switch } from '../../ui/fields.tsx';

/** Against bots it starts on. Among people it starts off, since a line may be chosen to block. */
export function useAutoDrive(company: 'bots' | 'people'): [boolean, (isOn: boolean) => void] {
  return usePreference(`speed-circuit.autoDrive.${company}`, company === 'bots');
}

export function AutoDriveSettings(): JSX.Element {
  const [withBots, setWithBots] = useAutoDrive('bots');
  const [withPeople, setWithPeople] = useAutoDrive('people');
  const label = 'Drive it for me when it costs nothing';
  return (
    <>
      <Switch label={label} hint="Against bots" checked={withBots} onChange={setWithBots} />
      <Switch label={label} hint="Against people" checked={withPeople} onChange={setWithPeople} />
    </>
  );
}
