import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Driver } from '../../engine/record.ts';
import { listingOf, loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { youAndBots } from '../local/drivers.ts';
import { startRace } from '../local/garage.ts';
import { OptionFields, settle } from '../setup/option-fields.tsx';
import { namedDrivers, SeatFields } from '../setup/seat-fields.tsx';
import { TrackPicker } from '../setup/track-picker.tsx';
import '../setup/setup.css';
import { usePreference } from '../storage/preferences.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';

interface Choices {
  drivers: Driver[];
  /** Only the options that the player has changed. */
  changes: Record<string, unknown>;
}

export default function SetupPage({ path: [game] }: { path: string[] }): JSX.Element {
  return <Loaded load={() => loadScreen(game)}>{(screen) => <Setup screen={screen} />}</Loaded>;
}

function Setup({ screen }: { screen: GameScreen }): JSX.Element {
  const { game, tracks } = screen;
  const [choices, choose] = usePreference<Choices>(`setup.${game.id}`, {
    drivers: youAndBots(listingOf(game.id).rivals),
    changes: {},
  });
  const { drivers, changes } = choices;
  const task = useTask();
  const { options, values, problem } = useMemo(() => settle(screen, drivers.length, changes), [choices]);
  const change = (key: string, value: unknown): void => choose({ drivers, changes: { ...changes, [key]: value } });

  function start(event: Event): void {
    event.preventDefault();
    task.run(() => startRace(game.id, options, namedDrivers(drivers)));
  }

  return (
    <Page title={`Set up ${game.name}`}>
      <form class="setup" onSubmit={start}>
        <div class="page-heading">
          <h1>{game.name}</h1>
          <a href={`#/rules/${game.id}`}>How to play</a>
        </div>
        <div class="setup-column">
          <SeatFields drivers={drivers} limits={game.players} onChange={(next) => choose({ drivers: next, changes })} />
          {tracks && (
            <TrackPicker
              tracks={tracks}
              chosen={changes.track ?? tracks[0].id}
              onChange={(id) => change('track', id)}
            />
          )}
        </div>
        <div class="setup-column">
          <OptionFields fields={screen.fields} players={drivers.length} values={values} onChange={change} />
        </div>
        <div class="setup-go actions">
          <Problem>{problem ?? task.problem}</Problem>
          <button type="button" class="button" onClick={() => choose({ drivers, changes: {} })}>
            Standard rules
          </button>
          <button type="submit" class="button primary" disabled={task.busy || problem !== undefined}>
            Start the race
          </button>
        </div>
      </form>
    </Page>
  );
}
