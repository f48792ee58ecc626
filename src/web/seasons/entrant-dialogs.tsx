import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DRIVER_KINDS } from '../../engine/record.ts';
import { listed } from '../../engine/words.ts';
import { canWithdraw, namesIn } from '../../season/entrants.ts';
import { type Entrant, findEntrant, MAX_NAME, scoringOf } from '../../season/season.ts';
import { botName } from '../../table/bot-names.ts';
import { botInWords } from '../online/words.ts';
import { Select, Switch } from '../ui/fields.tsx';
import { ChangeDialog, type DialogProps } from './change-dialog.tsx';
import { NamesField, TextField } from './text-fields.tsx';

const KINDS = DRIVER_KINDS.filter((kind) => kind !== 'random').map((value) => ({
  value,
  label: value === 'person' ? 'Person' : botInWords(value),
}));

export function AddDialog(props: DialogProps): JSX.Element {
  const { season } = props;
  const [typed, setTyped] = useState('');
  const [kind, setKind] = useState<Entrant['kind']>('person');
  const usual = kind === 'person' ? '' : botName(season.entrants.length);
  const names = [...new Set(namesIn(typed || usual))];
  const known = names.filter((name) => findEntrant(season, name) !== undefined);
  const fresh = names.filter((name) => !known.includes(name));
  return (
    <ChangeDialog
      {...props}
      title="Add entrants"
      action={fresh.length > 1 ? `Add ${fresh.length}` : 'Add'}
      changes={fresh.map((name) => ({ type: 'enter', name, kind }))}
    >
      <NamesField
        label="Names"
        hint={known.length > 0 ? `Already in: ${listed(known)}` : 'One to a line'}
        placeholder={usual}
        value={typed}
        onChange={setTyped}
      />
      <div class="field">
        <span class="caption">Driven by</span>
        <Select label="Driven by" choices={KINDS} value={kind} onChange={setKind} />
      </div>
    </ChangeDialog>
  );
}

export function EditDialog({ edited, ...props }: DialogProps & { edited: number }): JSX.Element {
  const { season, link, seat, unclaimed, send } = props;
  const entrant = season.entrants[edited];
  const [name, setName] = useState(entrant.name);
  const [drivers, setDrivers] = useState([entrant.drivers[0] ?? '', entrant.drivers[1] ?? '']);
  const [isReleased, setReleased] = useState(false);
  const to = { name, drivers: drivers.map((driver) => driver.trim()) };
  const hasJoined = link.invite && entrant.kind === 'person' && !unclaimed.includes(edited);
  const withdraw = (): Promise<void> => send({ type: 'withdraw', name: entrant.name }).then(props.onClose);
  return (
    <ChangeDialog
      {...props}
      title={entrant.name}
      action="Save"
      changes={[
        isReleased && { type: 'release', name: entrant.name },
        name.trim() !== '' && { type: 'amend', name: entrant.name, to },
      ]}
      other={canWithdraw(season, edited) ? { label: 'Withdraw', act: withdraw } : undefined}
    >
      <TextField label="Name" maxLength={MAX_NAME} value={name} onChange={setName} />
      {scoringOf(season).hasTeams &&
        ['First driver', 'Second driver'].map((label, car) => (
          <TextField
            key={label}
            label={label}
            maxLength={MAX_NAME}
            placeholder="Optional"
            value={drivers[car]}
            onChange={(driver) => setDrivers(drivers.with(car, driver))}
          />
        ))}
      {hasJoined && edited !== seat && (
        <Switch
          label="Let them join again"
          hint="For a lost phone. Whoever next enters under this name takes it, with its results"
          checked={isReleased}
          onChange={setReleased}
        />
      )}
    </ChangeDialog>
  );
}
