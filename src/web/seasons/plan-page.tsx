import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { SCORINGS, type SeasonGame } from '../../games/scorings.ts';
import { enter, namesIn } from '../../season/entrants.ts';
import { newSeason } from '../../season/plan.ts';
import { findEntrant, MAX_TITLE } from '../../season/season.ts';
import type { Card } from '../../server/protocol.ts';
import type { NewSeasonRequest } from '../../server/seasons/protocol.ts';
import { listingOf } from '../games/index.ts';
import type { GameScreen } from '../games/screen.ts';
import { youAndBots } from '../local/drivers.ts';
import { goTo } from '../navigation.ts';
import { call } from '../online/api.ts';
import { ClockField } from '../online/clock-field.tsx';
import { ownToken } from '../online/identity.ts';
import { NameField, useName } from '../online/name-field.tsx';
import type { RuleChoices } from '../setup/choices.ts';
import { HouseRulesPanel } from '../setup/house-rules-panel.tsx';
import { OptionFields, settle } from '../setup/option-fields.tsx';
import { namedDrivers, SeatFields } from '../setup/seat-fields.tsx';
import { rulesWithId, useHouseRules } from '../storage/house-rules.ts';
import { ChoiceField, Switch } from '../ui/fields.tsx';
import { Page, Problem } from '../ui/page.tsx';
import { useTask } from '../ui/use-task.ts';
import { CalendarFields, type Venue } from './calendar-fields.tsx';
import { addSeason } from './saves.ts';
import { NamesField, TextField } from './text-fields.tsx';

const PLACES = [
  { value: 'device', label: 'This device', hint: 'Against bots, or round one screen' },
  { value: 'online', label: 'Online', hint: 'Friends enter and follow through one link' },
  { value: 'table', label: 'Real table', hint: 'Type in results, kept on this device. To share them, choose Online' },
];

interface Props {
  game: SeasonGame;
  screen: GameScreen;
  tracks: Venue[];
}

export function PlanPage({ game, screen, tracks }: Props): JSX.Element {
  const scoring = SCORINGS[game];
  const usualName = `${new Date().getFullYear()} ${screen.game.name}`;
  const [name, setName] = useState('');
  const [place, setPlace] = useState(PLACES[0].value);
  const [members, setMembers] = useState('');
  const [drivers, setDrivers] = useState(() => youAndBots(listingOf(game).rivals));
  const [isRacing, setRacing] = useState(true);
  const [clock, setClock] = useState<Card['clock']>(null);
  const [calendar, setCalendar] = useState(tracks.filter(({ track }) => typeof track === 'string'));
  const [choices, setChoices] = useState<RuleChoices>({ changes: {} });
  const [ownName] = useName();
  const task = useTask();
  const rules = rulesWithId(useHouseRules(game), choices.rules);
  const isOnline = place === 'online';
  const hasSeats = place === 'device';
  // Without seats the size of the field is not known yet, so an option that depends on it is left to the game.
  const isFree = (key: string): boolean =>
    !['players', 'track', ...scoring.reservedOptions].includes(key) &&
    !(!hasSeats && screen.fields.some((field) => field.key === key && field.offeredFor));
  const players = Math.min(drivers.length, screen.game.players.max);
  const { options, values, problem } = useMemo(
    () => settle(screen, players, { ...rules.options, ...choices.changes }),
    [choices, rules, players],
  );

  async function create(): Promise<void> {
    const plan = {
      name: name.trim() || usualName,
      game,
      tracks: calendar.map(({ track }) => track),
      options: Object.fromEntries(Object.entries(options).filter(([key]) => isFree(key))),
      entrants: hasSeats ? namedDrivers(drivers) : namesIn(members).map((member) => ({ name: member })),
    };
    if (!isOnline) return goTo(`seasons/local/${await addSeason(newSeason(plan))}`);
    // Checked here with the organiser's own entry, so that a season is not made only to have no room for them.
    const season = newSeason(plan);
    if (isRacing && findEntrant(season, ownName.trim()) === undefined) enter(season, ownName.trim(), 'person');
    const token = ownToken();
    const request: NewSeasonRequest = { ...plan, clock, token };
    const { id } = await call<{ id: string }>('POST', 'seasons', undefined, request);
    if (isRacing) await call('POST', `seasons/${id}/join`, undefined, { name: ownName, token });
    goTo(`seasons/online/${id}`);
  }

  function submit(event: Event): void {
    event.preventDefault();
    task.run(create);
  }

  return (
    <Page title={`New ${screen.game.name} season`}>
      <form class="setup" onSubmit={submit}>
        <div class="page-heading">
          <div>
            <h1>{screen.game.name} season</h1>
            <p class="footnote">{scoring.about}</p>
          </div>
        </div>
        <div class="setup-column">
          <fieldset class="panel">
            <legend>Season</legend>
            <TextField label="Name" maxLength={MAX_TITLE} placeholder={usualName} value={name} onChange={setName} />
            <ChoiceField
              label="Where"
              hint={PLACES.find(({ value }) => value === place)?.hint}
              choices={PLACES.filter(({ value }) => value !== 'table' || scoring.board)}
              value={place}
              onChange={setPlace}
            />
            {isOnline && (
              <>
                <ClockField clock={clock} onChange={setClock} />
                <Switch
                  label="I am racing too"
                  hint="You organise either way"
                  checked={isRacing}
                  onChange={setRacing}
                />
                {isRacing && (
                  <div class="seat">
                    <NameField />
                  </div>
                )}
              </>
            )}
            {!hasSeats && (
              <NamesField
                label="Members"
                hint={
                  isOnline
                    ? 'Optional, one to a line. Each picks their name from the link'
                    : 'One to a line. More can be added later'
                }
                value={members}
                onChange={setMembers}
              />
            )}
          </fieldset>
          {hasSeats && (
            <SeatFields
              drivers={drivers}
              limits={{ min: screen.game.players.min, max: scoring.maxEntrants }}
              onChange={setDrivers}
            />
          )}
        </div>
        <div class="setup-column">
          <fieldset class="panel">
            <legend>Calendar</legend>
            <CalendarFields scoring={scoring} from={0} venues={tracks} calendar={calendar} onChange={setCalendar} />
          </fieldset>
          <HouseRulesPanel
            game={screen.game}
            players={players}
            choices={choices}
            onChange={(change) => setChoices({ ...choices, ...change })}
          />
          <OptionFields
            fields={screen.fields.filter(({ key }) => isFree(key))}
            players={players}
            values={values}
            onChange={(key, value) => setChoices({ ...choices, changes: { ...choices.changes, [key]: value } })}
          />
        </div>
        <div class="setup-go actions">
          <Problem>{problem ?? task.problem}</Problem>
          <button type="submit" class="button primary" disabled={task.busy || problem !== undefined}>
            Create the season
          </button>
        </div>
      </form>
    </Page>
  );
}
