import type { JSX } from 'preact';
import type { Game } from '../../engine/game.ts';
import { DRIVER_KINDS, type Driver } from '../../engine/record.ts';
import { capitalised } from '../../engine/words.ts';
import { botName } from '../../table/bot-names.ts';
import { YOU } from '../local/drivers.ts';
import { Select } from '../ui/fields.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';

const KINDS = DRIVER_KINDS.map((kind) => ({
  value: kind,
  label: kind === 'person' ? 'Person' : `${capitalised(kind)} bot`,
}));

/** "You" is a name only for a person who has the screen to themselves. */
function defaultName(drivers: readonly Driver[], seat: number): string {
  if (drivers[seat].kind !== 'person') return botName(seat);
  return drivers.filter(({ kind }) => kind === 'person').length === 1 ? YOU : `Player ${seat + 1}`;
}

export function namedDrivers(drivers: readonly Driver[]): Driver[] {
  return drivers.map(({ name, kind }, seat) => ({ name: name.trim() || defaultName(drivers, seat), kind }));
}

interface Props {
  drivers: readonly Driver[];
  limits: Game['players'];
  onChange: (drivers: Driver[]) => void;
}

export function SeatFields({ drivers, limits, onChange }: Props): JSX.Element {
  // A name that nobody typed is kept blank, so that it follows the seat's kind and place.
  const seats = drivers.map(({ name, kind }, seat) => ({
    name: name === defaultName(drivers, seat) ? '' : name,
    kind,
  }));
  const change = (seat: number, to: Partial<Driver>): void => onChange(seats.with(seat, { ...seats[seat], ...to }));
  return (
    <fieldset class="panel">
      <legend>Drivers</legend>
      {drivers.map(({ name, kind }, seat) => (
        <div key={seat} class="seat">
          <input
            type="text"
            aria-label={`Name of driver ${seat + 1}`}
            maxLength={20}
            placeholder={defaultName(drivers, seat)}
            value={name}
            onInput={(event) => change(seat, { name: event.currentTarget.value })}
          />
          <Select
            label={`Driver ${seat + 1}`}
            choices={KINDS}
            value={kind}
            onChange={(next) => change(seat, { kind: next })}
          />
          <IconButton
            icon="close"
            label={`Remove driver ${seat + 1}`}
            disabled={drivers.length <= limits.min}
            onClick={() => onChange(seats.toSpliced(seat, 1))}
          />
        </div>
      ))}
      {drivers.length < limits.max && (
        <button type="button" class="button" onClick={() => onChange([...seats, { name: '', kind: 'rookie' }])}>
          <Icon name="plus" />
          Add a driver
        </button>
      )}
    </fieldset>
  );
}
