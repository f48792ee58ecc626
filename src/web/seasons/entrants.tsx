import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DRIVER_KINDS } from '../../engine/record.ts';
import { canWithdraw, whyClosed } from '../../season/entrants.ts';
import { currentRound, type Entrant, findEntrant, MAX_NAME, scoringOf } from '../../season/season.ts';
import { botName } from '../../table/bot-names.ts';
import { botInWords } from '../online/words.ts';
import { ChoiceField, Select } from '../ui/fields.tsx';
import { Glyph, Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { EntrantBadge } from './badge.tsx';
import { ChangeDialog, type DialogProps, TextField } from './change-dialog.tsx';
import type { SeasonProps } from './link.ts';

const PENCIL = 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4';
const ATTENDANCES = [
  { value: 'racing', label: 'Racing' },
  { value: 'stand-in', label: 'Bot stands in' },
  { value: 'absent', label: 'Sitting out' },
] as const;
const KINDS = DRIVER_KINDS.filter((kind) => kind !== 'random').map((value) => ({
  value,
  label: value === 'person' ? 'Person' : botInWords(value),
}));

export function Entrants(props: SeasonProps): JSX.Element {
  const { season, seat: ownSeat, isOrganiser, unclaimed, send } = props;
  const [isAdding, setAdding] = useState(false);
  const [edited, setEdited] = useState<string>();
  const task = useTask();
  const round = currentRound(season);
  const isOpenToAbsence = round !== undefined && !round.race;
  const editedSeat = edited === undefined ? undefined : findEntrant(season, edited);

  function row({ name, kind, drivers, attendance }: Entrant, seat: number): JSX.Element {
    const mayEdit = isOrganiser || seat === ownSeat;
    const choices = ATTENDANCES.filter(({ value }) =>
      value === 'absent' ? !scoringOf(season).hasFixedField : value === 'racing' || kind === 'person',
    );
    const facts = [
      seat === ownSeat && 'You',
      kind !== 'person' && botInWords(kind),
      unclaimed.includes(seat) && 'Has not joined yet',
      ...drivers,
      !mayEdit && attendance !== 'racing' && ATTENDANCES.find(({ value }) => value === attendance)?.label,
    ];
    return (
      <li key={name}>
        <EntrantBadge season={season} seat={seat} />
        <span class="caption">
          {name}
          <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>
        {mayEdit && isOpenToAbsence && choices.length > 1 && (
          <Select<Entrant['attendance']>
            label={`${name} in the next race`}
            choices={choices}
            value={attendance}
            onChange={(to) => task.run(() => send({ type: 'amend', name, to: { attendance: to } }))}
          />
        )}
        {mayEdit && (
          <button type="button" class="icon-button" aria-label={`Edit ${name}`} onClick={() => setEdited(name)}>
            <Glyph path={PENCIL} />
          </button>
        )}
      </li>
    );
  }

  return (
    <section class="panel">
      <header>
        <h2>Entrants</h2>
        {isOrganiser && !whyClosed(season) && (
          <button type="button" class="button" aria-label="Add an entrant" onClick={() => setAdding(true)}>
            <Icon name="plus" />
            Add
          </button>
        )}
      </header>
      <Problem>{task.problem}</Problem>
      <ol class="season-placings season-entrants">{season.entrants.map(row)}</ol>
      {season.entrants.length === 0 && <p class="footnote">Nobody has entered yet.</p>}
      {isAdding && <AddDialog {...props} onClose={() => setAdding(false)} />}
      {editedSeat !== undefined && <EditDialog {...props} seat={editedSeat} onClose={() => setEdited(undefined)} />}
    </section>
  );
}

function AddDialog(props: DialogProps): JSX.Element {
  const { season } = props;
  const [typed, setTyped] = useState('');
  const [kind, setKind] = useState<Entrant['kind']>('person');
  const usual = kind === 'person' ? '' : botName(season.entrants.length);
  const name = typed.trim() || usual;
  return (
    <ChangeDialog
      {...props}
      title="Add an entrant"
      action="Add"
      change={name ? { type: 'enter', name, kind } : undefined}
    >
      <TextField label="Name" maxLength={MAX_NAME} placeholder={usual} value={typed} onChange={setTyped} />
      <ChoiceField label="Driven by" choices={KINDS} value={kind} onChange={setKind} />
    </ChangeDialog>
  );
}

function EditDialog({ seat, ...props }: DialogProps & { seat: number }): JSX.Element {
  const { season } = props;
  const entrant = season.entrants[seat];
  const [name, setName] = useState(entrant.name);
  const [drivers, setDrivers] = useState([entrant.drivers[0] ?? '', entrant.drivers[1] ?? '']);
  const to = { name, drivers: drivers.map((driver) => driver.trim()) };
  return (
    <ChangeDialog
      {...props}
      title={entrant.name}
      action="Save"
      change={name.trim() ? { type: 'amend', name: entrant.name, to } : undefined}
      other={
        canWithdraw(season, seat) ? { label: 'Withdraw', change: { type: 'withdraw', name: entrant.name } } : undefined
      }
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
    </ChangeDialog>
  );
}
