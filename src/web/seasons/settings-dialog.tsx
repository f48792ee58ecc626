import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { sameJson } from '../../engine/json.ts';
import { currentRound, MAX_TITLE } from '../../season/season.ts';
import { goTo } from '../navigation.ts';
import { ClockField } from '../online/clock-field.tsx';
import { DeleteDialog } from '../ui/delete-dialog.tsx';
import { Select } from '../ui/fields.tsx';
import { Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { ChangeDialog, type DialogProps } from './change-dialog.tsx';
import { TextField } from './text-fields.tsx';

/** The organiser's: the season's name and clock, who runs it, and deleting it. */
export function SettingsDialog(props: DialogProps): JSX.Element {
  const { season, link, seat: ownSeat, unclaimed } = props;
  const [name, setName] = useState(season.name);
  const [clock, setClock] = useState(props.clock);
  const [heir, setHeir] = useState('');
  const [isDeleting, setDeleting] = useState(false);
  const task = useTask();
  const heirs = season.entrants
    .filter(({ kind }, seat) => kind === 'person' && seat !== ownSeat && !unclaimed.includes(seat))
    .map((entrant) => ({ value: entrant.name, label: entrant.name }));

  function remove(): void {
    setDeleting(false);
    task.run(() => link.remove().then(() => goTo('seasons')));
  }

  return (
    <>
      <ChangeDialog
        {...props}
        title="Settings"
        action={heir ? 'Hand it over' : 'Save'}
        changes={[
          name.trim() !== '' && name !== season.name && { type: 'rename', name },
          !sameJson(clock, props.clock) && { type: 'clock', clock },
          heir !== '' && { type: 'hand-over', name: heir },
        ]}
        other={{ label: 'Delete the season', act: () => setDeleting(true) }}
      >
        <TextField label="Name" maxLength={MAX_TITLE} value={name} onChange={setName} />
        {link.invite && (
          <>
            <ClockField clock={clock} onChange={setClock} />
            <div class="field">
              <span class="caption">
                Organiser
                <small>
                  {heir ? `Only ${heir} will be able to give it back` : 'Anyone who has joined can take over'}
                </small>
              </span>
              <Select
                label="Organiser"
                choices={[{ value: '', label: 'Me' }, ...heirs]}
                value={heir}
                onChange={setHeir}
              />
            </div>
          </>
        )}
        <Problem>{task.problem}</Problem>
      </ChangeDialog>
      {isDeleting && (
        <DeleteDialog title="Delete this season?" onDelete={remove} onClose={() => setDeleting(false)}>
          {link.invite ? 'It goes for everyone, and its link stops working. ' : 'Its races stay in My races. '}
          {link.invite && currentRound(season)?.race && 'The race under way is called off. '}
          To keep the standings, save its season file first.
        </DeleteDialog>
      )}
    </>
  );
}
