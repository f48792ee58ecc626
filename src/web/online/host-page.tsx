import type { JSX } from 'preact';
import type { Card, NewTableRequest, Vacancy } from '../../server/protocol.ts';
import { listingOf, loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { goTo } from '../navigation.ts';
import type { RuleChoices } from '../setup/choices.ts';
import { SetupForm } from '../setup/setup-form.tsx';
import { usePreference } from '../storage/preferences.ts';
import { Select, Switch } from '../ui/fields.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page } from '../ui/page.tsx';
import { call } from './api.ts';
import { ClockField } from './clock-field.tsx';
import { ownToken } from './identity.ts';
import { VACANCIES } from './lobby.tsx';
import { NameField, useName } from './name-field.tsx';
import './online.css';

interface Choices extends RuleChoices {
  /** The seats after the host's own. */
  others: Vacancy[];
  clock: Card['clock'];
  autoStart: boolean;
  hints: boolean;
}

export default function HostPage({ path: [game] }: { path: string[] }): JSX.Element {
  return <Loaded load={() => loadScreen(game)}>{(screen) => <Host screen={screen} />}</Loaded>;
}

function Host({ screen }: { screen: GameScreen }): JSX.Element {
  const { game } = screen;
  const [choices, setChoices] = usePreference<Choices>(`host.${game.id}`, {
    others: listingOf(game.id).rivals.map(() => 'open'),
    clock: null,
    autoStart: true,
    hints: false,
    changes: {},
  });
  const { others, clock, autoStart, hints } = choices;
  const [name] = useName();
  const players = others.length + 1;
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });

  async function create(options: Record<string, unknown>): Promise<void> {
    const token = ownToken();
    const table: NewTableRequest = {
      game: game.id,
      options,
      seats: ['open', ...others],
      clock,
      autoStart,
      hints,
      token,
    };
    const { id } = await call<{ id: string }>('POST', 'tables', undefined, table);
    await call('POST', `tables/${id}/join`, undefined, { name, token });
    goTo(`table/${id}`);
  }

  const seats = (
    <fieldset class="panel">
      <legend>Drivers</legend>
      <ol class="seat-list">
        <li class="present">
          <span class="seat-number">1</span>
          <NameField />
        </li>
        {others.map((kind, at) => (
          <li key={at} class={kind === 'open' ? 'open' : undefined}>
            <span class="seat-number">{at + 2}</span>
            <span class="caption">{kind === 'open' ? 'A friend' : 'A bot'}</span>
            <Select
              label={`Seat ${at + 2}`}
              choices={VACANCIES}
              value={kind}
              onChange={(to) => choose({ others: others.with(at, to) })}
            />
            <IconButton
              icon="close"
              label={`Remove seat ${at + 2}`}
              disabled={players <= game.players.min}
              onClick={() => choose({ others: others.toSpliced(at, 1) })}
            />
          </li>
        ))}
      </ol>
      {players < game.players.max && (
        <button type="button" class="button" onClick={() => choose({ others: [...others, 'open'] })}>
          <Icon name="plus" />
          Add a seat
        </button>
      )}
    </fieldset>
  );

  return (
    <Page title={`${game.name} online`}>
      <SetupForm
        screen={screen}
        heading={`${game.name} online`}
        players={players}
        choices={choices}
        onChange={choose}
        seats={seats}
        submitLabel="Create the table"
        onSubmit={create}
      >
        <fieldset class="panel">
          <legend>Table</legend>
          <ClockField clock={clock} onChange={(chosen) => choose({ clock: chosen })} />
          <Switch
            label="Start when the grid is full"
            hint="You can always start sooner, with bots in the open seats"
            checked={autoStart}
            onChange={(checked) => choose({ autoStart: checked })}
          />
          <Switch
            label="Allow hints"
            hint="Every player may ask the coach during the race"
            checked={hints}
            onChange={(checked) => choose({ hints: checked })}
          />
        </fieldset>
      </SetupForm>
    </Page>
  );
}
