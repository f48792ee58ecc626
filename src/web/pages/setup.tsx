import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { startRace } from '../local/garage.ts';
import { useChoices } from '../setup/choices.ts';
import { HouseRulesPanel } from '../setup/house-rules-panel.tsx';
import { OptionFields, settle } from '../setup/option-fields.tsx';
import { namedDrivers, SeatFields } from '../setup/seat-fields.tsx';
import { TrackPicker } from '../setup/track-picker.tsx';
import '../setup/setup.css';
import { rulesWithId, useHouseRules } from '../storage/house-rules.ts';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';

export default function SetupPage({ path: [game] }: { path: string[] }): JSX.Element {
  return <Loaded load={() => loadScreen(game)}>{(screen) => <Setup screen={screen} />}</Loaded>;
}

function Setup({ screen }: { screen: GameScreen }): JSX.Element {
  const { game, tracks } = screen;
  const [choices, choose] = useChoices(game.id);
  const rules = rulesWithId(useHouseRules(game.id), choices.rules);
  const { drivers, changes } = choices;
  const task = useTask();
  const { options, values, problem } = useMemo(
    () => settle(screen, drivers.length, { ...rules.options, ...changes }),
    [choices, rules],
  );
  const change = (key: string, value: unknown): void => choose({ changes: { ...changes, [key]: value } });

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
          <SeatFields drivers={drivers} limits={game.players} onChange={(next) => choose({ drivers: next })} />
          {tracks && (
            <TrackPicker
              tracks={tracks}
              chosen={changes.track ?? tracks[0].id}
              onChange={(id) => change('track', id)}
            />
          )}
        </div>
        <div class="setup-column">
          <HouseRulesPanel game={game} players={drivers.length} choices={choices} onChange={choose} />
          <OptionFields fields={screen.fields} players={drivers.length} values={values} onChange={change} />
        </div>
        <div class="setup-go actions">
          <Problem>{problem ?? task.problem}</Problem>
          <button type="button" class="button" onClick={() => choose({ rules: undefined, changes: {} })}>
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
