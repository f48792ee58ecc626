import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { exportRace, garage } from '../local/garage.ts';
import { goTo } from '../navigation.ts';
import { deleteRace, listRaces, type RaceSummary } from '../storage/saves.ts';
import { DeleteDialog } from '../ui/delete-dialog.tsx';
import { FileButton } from '../ui/file-button.tsx';
import { IconButton } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { RaceRow } from './race-row.tsx';

/** A keen player soon has hundreds. */
const AT_A_TIME = 40;

export default function RacesPage(): JSX.Element {
  return <Loaded load={listRaces}>{(races) => <Races initial={races} />}</Loaded>;
}

function Races({ initial }: { initial: RaceSummary[] }): JSX.Element {
  const [races, setRaces] = useState(initial);
  const [doomed, setDoomed] = useState<RaceSummary>();
  const [shown, setShown] = useState(AT_A_TIME);
  const task = useTask();

  function importFrom(file: File): void {
    task.run(async () => {
      const { id, isOver } = await garage.ask((it) => it.importFile(file));
      goTo(`${isOver ? 'replay' : 'race'}/${id}`);
    });
  }

  function remove(race: RaceSummary): void {
    setDoomed(undefined);
    task.run(async () => {
      await deleteRace(race.id);
      setRaces(await listRaces());
    });
  }

  return (
    <Page title="My races">
      <div class="page-heading">
        <h1>My races</h1>
        <FileButton accept=".json" onFile={importFrom}>
          Import a race
        </FileButton>
      </div>
      <Problem>{task.problem}</Problem>
      {races.length === 0 && <p class="empty">No races yet. Every race that you start is saved here, move by move.</p>}
      <div class="race-list">
        {races.slice(0, shown).map((race) => (
          <RaceRow key={race.id} race={race}>
            <IconButton icon="download" label="Export" onClick={() => task.run(() => exportRace(race.id, race.game))} />
            <IconButton icon="bin" label="Delete" onClick={() => setDoomed(race)} />
          </RaceRow>
        ))}
        {races.length > shown && (
          <button type="button" class="button" onClick={() => setShown(shown + AT_A_TIME)}>
            {`Show older races (${races.length - shown})`}
          </button>
        )}
      </div>
      {doomed && (
        <DeleteDialog title="Delete this race?" onClose={() => setDoomed(undefined)} onDelete={() => remove(doomed)}>
          It is saved only in this browser, so it cannot be brought back unless you have exported it.
        </DeleteDialog>
      )}
    </Page>
  );
}
