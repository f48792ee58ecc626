import type { JSX } from 'preact';
import { loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { startRace } from '../local/garage.ts';
import { useChoices } from '../setup/choices.ts';
import { namedDrivers, SeatFields } from '../setup/seat-fields.tsx';
import { SetupForm } from '../setup/setup-form.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';

export default function SetupPage({ path: [game] }: { path: string[] }): JSX.Element {
  return <Loaded load={() => loadScreen(game)}>{(screen) => <Setup screen={screen} />}</Loaded>;
}

function Setup({ screen }: { screen: GameScreen }): JSX.Element {
  const { game } = screen;
  const [choices, choose] = useChoices(game.id);
  const { drivers } = choices;
  return (
    <Page title={`Set up ${game.name}`}>
      <SetupForm
        screen={screen}
        heading={game.name}
        players={drivers.length}
        choices={choices}
        onChange={choose}
        seats={<SeatFields drivers={drivers} limits={game.players} onChange={(next) => choose({ drivers: next })} />}
        submitLabel="Start the race"
        onSubmit={(options) => startRace(game.id, options, namedDrivers(drivers))}
      />
    </Page>
  );
}
