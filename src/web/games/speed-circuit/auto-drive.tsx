import type { JSX } from 'preact';
import { usePreference } from '../../storage/preferences.ts';
import { Switch } from '../../ui/fields.tsx';
import type { RaceProps } from '../screen.ts';

type Drivers = RaceProps['drivers'];

function companyOf(drivers: Drivers): 'bots' | 'people' {
  return drivers.filter(({ kind }) => kind === 'person').length > 1 ? 'people' : 'bots';
}

/** Against bots it starts on. Among people it starts off, since a line may be chosen to block. */
export function useAutoDrive(drivers: Drivers): [boolean, (isOn: boolean) => void] {
  const company = companyOf(drivers);
  return usePreference(`speed-circuit.autoDrive.${company}`, company === 'bots');
}

export function AutoDriveSettings({ drivers }: { drivers: Drivers }): JSX.Element {
  const [isOn, setOn] = useAutoDrive(drivers);
  const hint = `In races against ${companyOf(drivers)}, while this page is open`;
  return <Switch label="Drive free moves for me" hint={hint} checked={isOn} onChange={setOn} />;
}
