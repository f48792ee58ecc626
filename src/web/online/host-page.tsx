import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Card, NewTableRequest, Vacancy } from '../../server/protocol.ts';
import { listingOf, loadScreen } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { goTo } from '../navigation.ts';
import type { RuleChoices } from '../setup/choices.ts';
import { HouseRulesPanel } from '../setup/house-rules-panel.tsx';
import { OptionFields, settle } from '../setup/option-fields.tsx';
import '../setup/setup.css';
import { TrackPicker } from '../setup/track-picker.tsx';
import { rulesWithId, useHouseRules } from '../storage/house-rules.ts';
import { usePreference } from '../storage/preferences.ts';
import { Select, Switch } from '../ui/fields.tsx';
import { Icon, IconButton } from '../ui/icon.tsx';
import { Loaded } from '../ui/loaded.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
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
  const { game, tracks } = screen;
  const [choices, setChoices] = usePreference<Choices>(`host.${game.id}`, {
    others: listingOf(game.id).rivals.map(() => 'open'),
    clock: null,
    autoStart: true,
    hints: false,
    changes: {},
  });
  const { others, clock, autoStart, hints, changes } = choices;
  const [name] = useName();
  const task = useTask();
  const players = others.length + 1;
  const rules = rulesWithId(useHouseRules(game.id), choices.rules);
  const { options, values, problem } = useMemo(
    () => settle(screen, players, { ...rules.options, ...changes }),
    [choices, rules],
  );
  const choose = (change: Partial<Choices>): void => setChoices({ ...choices, ...change });
  const change = (key: string, value: unknown): void => choose({ changes: { ...changes, [key]: value } });

  async function create(): Promise<void> {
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

  function submit(event: Event): void {
    event.preventDefault();
    task.run(create);
  }

  return (
    <Page title={`${game.name} online`}>
      <form class="setup" onSubmit={submit}>
        <div class="page-heading">
          <h1>{game.name} online</h1>
          <a href={`#/rules/${game.id}`}>How to play</a>
        </div>
        <div class="setup-column">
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
          {tracks && (
            <TrackPicker
              tracks={tracks}
              chosen={changes.track ?? tracks[0].id}
              onChange={(id) => change('track', id)}
            />
          )}
        </div>
        <div class="setup-column">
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
          <HouseRulesPanel game={game} players={players} choices={choices} onChange={choose} />
          <OptionFields fields={screen.fields} players={players} values={values} onChange={change} />
        </div>
        <div class="setup-go actions">
          <Problem>{problem ?? task.problem}</Problem>
          <button type="button" class="button" onClick={() => choose({ rules: undefined, changes: {} })}>
            Standard rules
          </button>
          <button type="submit" class="button primary" disabled={task.busy || problem !== undefined}>
            Create the table
          </button>
        </div>
      </form>
    </Page>
  );
}
