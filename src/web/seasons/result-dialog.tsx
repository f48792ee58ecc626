import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { upTo } from '../../engine/lists.ts';
import type { SeatCar } from '../../engine/scoring.ts';
import { ordinal } from '../../engine/words.ts';
import { CARS_IN_A_TEAM, MAX_TITLE, resultsOf, roundName, scoringOf } from '../../season/season.ts';
import { nameOf } from '../../season/standings.ts';
import { scoreTyped } from '../../season/typed-result.ts';
import { ChoiceField, Select, Switch } from '../ui/fields.tsx';
import { Glyph, IconButton } from '../ui/icon.tsx';
import { EntrantBadge } from './badge.tsx';
import { ChangeDialog, type DialogProps } from './change-dialog.tsx';
import { Chip } from './chip.tsx';
import { TextField } from './text-fields.tsx';

type Starter = SeatCar & { finished: boolean };

const UP = 'M6 15l6-6 6 6';
const OUTCOMES = [
  { value: true, label: 'Finished' },
  { value: false, label: 'Retired' },
];

const isSame = (a: SeatCar, b: SeatCar | null): boolean => a.seat === b?.seat && a.car === b.car;

/** A result from a real table, scored as it is entered. */
export function ResultDialog({ round: given, ...props }: DialogProps & { round: number }): JSX.Element {
  // The form keeps the season that it opened with, whatever is changed behind it.
  const [{ season, round }] = useState({ season: props.season, round: given });
  const { result, venue: planned } = season.rounds[round];
  const earlier = result?.placings.map(({ seat, car, place }) => ({ seat, car, finished: place !== null })) ?? [];
  const laps = upTo(scoringOf(season).board?.bonusLaps ?? 0);
  const [venue, setVenue] = useState('');
  const [starters, setStarters] = useState<Starter[]>(earlier);
  const [leaders, setLeaders] = useState<(SeatCar | null)[]>(
    laps.map((lap) => earlier[result?.lapLeaders?.[lap] ?? -1] ?? null),
  );
  const [finished, setFinished] = useState(true);
  const [hasPairs, setPairs] = useState(resultsOf(season).some((placings) => placings.some(({ car }) => car > 0)));

  const byName = ({ seat, car }: SeatCar): { name: string; car: number } => ({ name: season.entrants[seat].name, car });
  const leading = leaders.map((leader) => starters.find((starter) => isSame(starter, leader)) ?? null);
  const typed = {
    cars: starters.map((starter) => ({ ...byName(starter), finished: starter.finished })),
    lapLeaders: leading.map((leader) => leader && byName(leader)),
  };
  const placings = scoreTyped(season, typed);
  const cars = season.entrants.flatMap((_, seat) => upTo(hasPairs ? CARS_IN_A_TEAM : 1).map((car) => ({ seat, car })));
  const remove = (car: SeatCar): void => setStarters(starters.filter((starter) => !isSame(starter, car)));
  // Finishers first, as in the placings.
  const add = (car: SeatCar): void =>
    setStarters([...starters, { ...car, finished }].sort((a, b) => Number(b.finished) - Number(a.finished)));
  const nextPlace = starters.filter((starter) => starter.finished).length + 1;

  return (
    <ChangeDialog
      {...props}
      title={`${roundName(season, round)} result`}
      action={
        starters.length > 0 && leading.every((leader) => !leader) ? 'Save with no lap leaders' : 'Save the result'
      }
      changes={[starters.length > 0 && { type: 'result', round, venue: venue.trim() || undefined, ...typed }]}
    >
      <Switch label="Two-car teams" checked={hasPairs} onChange={setPairs} />
      <ChoiceField
        label={
          !finished
            ? 'Who retired?'
            : starters.length < cars.length
              ? `Who came ${ordinal(nextPlace)}?`
              : 'Every car is in'
        }
        hint="Tap each car that started"
        choices={OUTCOMES}
        value={finished}
        onChange={setFinished}
      />
      <div class={hasPairs ? 'chips pairs' : 'chips'}>
        {cars.map((car) => {
          const placing = placings.find((other) => isSame(other, car));
          return (
            <Chip
              key={`${car.seat}.${car.car}`}
              name={nameOf(season, car)}
              isChosen={placing !== undefined}
              onClick={() => (placing ? remove(car) : add(car))}
            >
              {placing ? (
                <span class="rank">{placing.place ?? 'Out'}</span>
              ) : (
                <EntrantBadge season={season} seat={car.seat} />
              )}
            </Chip>
          );
        })}
      </div>
      <div class="lap-leaders">
        {laps.map((lap) => (
          <div key={lap} class="field">
            <span class="caption">Led lap {lap + 1}</span>
            <Select<SeatCar | null>
              label={`Led lap ${lap + 1}`}
              choices={[
                { value: null, label: 'Nobody' },
                ...starters.map((value) => ({ value, label: nameOf(season, value) })),
              ]}
              value={leading[lap]}
              onChange={(leader) => setLeaders(leaders.with(lap, leader))}
            />
          </div>
        ))}
      </div>
      <ol class="season-placings" aria-label="The result">
        {placings.map((placing, at) => (
          <li key={`${placing.seat}.${placing.car}`}>
            <span class="rank">{placing.place ?? 'Out'}</span>
            <EntrantBadge season={season} seat={placing.seat} />
            <span class="caption">
              {nameOf(season, placing)}
              <small>{[scoringOf(season).inWords(placing.score), placing.note].filter(Boolean).join(': ')}</small>
            </span>
            <button
              type="button"
              class="icon-button"
              aria-label={`Move ${nameOf(season, placing)} up`}
              disabled={(placing.place ?? 1) === 1}
              onClick={() => setStarters(starters.toSpliced(at - 1, 2, starters[at], starters[at - 1]))}
            >
              <Glyph path={UP} />
            </button>
            <IconButton icon="close" label={`Remove ${nameOf(season, placing)}`} onClick={() => remove(placing)} />
          </li>
        ))}
      </ol>
      <TextField label="Track" maxLength={MAX_TITLE} placeholder={planned} value={venue} onChange={setVenue} />
    </ChangeDialog>
  );
}
